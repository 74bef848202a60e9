"""Public knowledge of both games: types, notation and pure functions."""
