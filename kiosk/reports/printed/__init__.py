"""The papers to print. Each is one web page, which needs no other file and no script."""
