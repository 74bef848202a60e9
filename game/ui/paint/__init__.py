"""From nodes to pixels."""
