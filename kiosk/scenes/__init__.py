"""Everything that a player or an operator can have in front of them, one scene at a time."""
