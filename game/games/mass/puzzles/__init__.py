"""The puzzles of Mass: how they are solved, explained and made."""
