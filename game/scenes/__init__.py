"""The screens. Each describes itself as a flat tuple of nodes."""
