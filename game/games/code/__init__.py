"""Code: break a hidden row of symbols."""
