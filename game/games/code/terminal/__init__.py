"""Code on the command line. What is named terminal stays out of the page."""
