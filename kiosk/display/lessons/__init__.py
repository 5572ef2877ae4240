"""How to Play: strips of pictured steps, on both kinds of screen."""
