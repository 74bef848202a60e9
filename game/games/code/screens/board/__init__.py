"""The board of a match of Code."""
