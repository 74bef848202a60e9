"""The daily games and their calendar."""
