"""Hints and the review, from what the breaker knew."""
