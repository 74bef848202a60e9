"""Pencil marks and the hints that point at them, in matches and puzzles alike."""
