"""Ten Thousand solved: one turn exactly, for points or for the win. See docs/computer.md."""
