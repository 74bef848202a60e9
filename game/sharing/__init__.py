"""Every code and link that players send each other."""
