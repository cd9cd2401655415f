"""A game in progress, with no widgets."""
