"""Settings, and the screens behind it."""
