"""The pegs-and-pins command and the build behind it."""
