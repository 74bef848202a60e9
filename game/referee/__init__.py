"""The only holders of secrets."""
