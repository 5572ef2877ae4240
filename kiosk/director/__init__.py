"""Feeds presses and time to the scenes, after filtering out faulty switches."""
