"""All of Code that is drawn or said."""
