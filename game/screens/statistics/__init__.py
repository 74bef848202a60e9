"""The statistics and the past matches."""
