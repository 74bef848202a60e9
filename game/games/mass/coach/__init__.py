"""Hints and the review, from what the hunter knew."""
