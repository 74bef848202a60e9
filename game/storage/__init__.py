"""What is kept: records, saves, settings and results."""
