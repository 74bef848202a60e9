"""Focus, presses and gestures, the same for every host."""
