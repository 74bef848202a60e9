"""Pictures of finished matches of Mass."""
