"""The computer's play. It is handed what a hunter knows, and nothing else."""
