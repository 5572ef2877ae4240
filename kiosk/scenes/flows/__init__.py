"""What comes before, between and after matches. Read `flow.py` first."""
