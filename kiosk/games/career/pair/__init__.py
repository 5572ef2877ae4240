"""A bout of class practice: two children side by side, each with their own sums."""
