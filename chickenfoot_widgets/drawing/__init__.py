"""Pictures of the game: a layout becomes a scene, which a painter puts on a canvas or in a file."""
