"""The three letters that are all the cabinet keeps of a name."""

import re
from itertools import combinations

from anyascii import anyascii

from kiosk.text.rude import is_rude


def letters_of(given_name: str) -> str:
    """Its first three, as capitals from A to Z, or the earliest of its others that are not rude.

    A second import finds a child by these, so the same name must always give the same letters.

    >>> [letters_of(name) for name in ("Zoë", "Łukasz", "Jo", "Saul", "Con")]
    ['ZOE', 'LUK', 'JO', 'SAL', 'CO']
    """
    name = re.sub("[^A-Z]", "", anyascii(given_name).upper())
    choices = (name[:1] + "".join(rest) for more in (2, 1) for rest in combinations(name[1:], more))
    return next((letters for letters in choices if not is_rude(letters)), name[:1])
