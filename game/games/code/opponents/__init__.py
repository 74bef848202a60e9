"""The computer's play. It is handed what a breaker knows, and nothing else."""
