"""The analysis board, with no widgets. Start at `steps`, then `tree`, `study` and `desk`."""
