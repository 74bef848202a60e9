"""Puzzles: where each comes from, and what solving it earns."""
