"""Playing a match of any game at the cabinet: for people, as a practice, or as a demonstration."""
