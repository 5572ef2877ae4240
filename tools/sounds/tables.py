"""The times tables: the lines with the largest numbers, on which every voice is checked.

They are translated and recorded like the lines in `kiosk`, whether or not a game says them.
"""

from itertools import product

from kiosk.text.words import Message, spoken

FACTORS = range(1, 13)


def times_tables() -> list[Message]:
    line = spoken("{first} times {second} is {total}.")
    return [line.of(first=a, second=b, total=a * b) for a, b in product(FACTORS, FACTORS)]


def divisions() -> list[Message]:
    line = spoken("{total} divided by {first} is {second}.")
    return [line.of(total=a * b, first=a, second=b) for a, b in product(FACTORS, FACTORS)]
