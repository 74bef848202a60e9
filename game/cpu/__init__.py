"""Opponents and the coach. They get a View and nothing else."""
