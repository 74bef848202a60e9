"""Text: phrases, their translation, what people type, and names in any script."""
