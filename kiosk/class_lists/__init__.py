"""A teacher's class list, from a CSV or XLSX file to each child's letters. Start at `reading.py`.

Whole names never leave this package: not in what it returns, a message or the log.
"""
