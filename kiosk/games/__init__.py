"""The games, one to a folder. `catalogue.py` lists them, and `common` is what they build on."""
