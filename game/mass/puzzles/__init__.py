"""The puzzles of Mass: how they are read, solved, explained and made."""
