"""What every game builds on. Read `presenter.py` and `show.py` first."""
