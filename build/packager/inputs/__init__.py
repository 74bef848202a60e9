"""What the build takes from others: fetched by package name, checked, and cached for the user."""
