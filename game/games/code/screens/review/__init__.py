"""Pictures of finished matches of Code."""
