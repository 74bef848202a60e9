"""The Daily and its calendar."""
