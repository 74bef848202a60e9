"""The puzzles of Code: how they are read, solved, explained and made."""
