"""Running the cabinet: one step from press to lamp, and the threads that repeat it."""
