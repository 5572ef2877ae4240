"""Screens that call children to the panels: for class practice, and for a tournament."""
