"""Set-up on the cabinet itself: which build it is, its language, and whether all of it works."""
