"""The only place that knows where the game runs."""
