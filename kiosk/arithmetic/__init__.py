"""The sums that the cabinet asks, how each is worked, and how well somebody knows it.

It knows no game. Read `operation.py` first. To add a kind of sum, add one file to `operations`.
"""
