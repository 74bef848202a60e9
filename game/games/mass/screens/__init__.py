"""All of Mass that is drawn or said."""
