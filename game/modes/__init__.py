"""Ways to play. Each mode owns its slot, its scoring and its ending."""
