"""Solving as a person does: pencil marks, steps, their words, and what a puzzle is."""
