"""The games, one to a folder. `catalogue` lists them, and `presenting` is what they build on."""
