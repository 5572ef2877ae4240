"""What a game is, and a match that plays any of them. No clock, screen or disk is touched here."""
