"""The puzzles of Code: how they are solved, explained and made."""
