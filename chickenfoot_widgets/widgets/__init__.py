"""The interactive widgets. They show and ask; the rules of the game are elsewhere."""
