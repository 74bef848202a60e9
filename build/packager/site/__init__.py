"""The three things that a build writes: the site, the itch.io zip and the single page."""
