"""The board of a match of Mass."""
