"""The screens that all games share. Each describes itself as a flat list of nodes."""
