"""Words as they are compared: in small letters from a to z, whatever the teacher typed."""

import re

from anyascii import anyascii


def words_of(text: str) -> list[str]:
    """The words and numbers in a text.

    >>> words_of("Prénom de l'élève"), words_of("first_name2")
    (['prenom', 'de', 'l', 'eleve'], ['first', 'name', '2'])
    """
    return re.findall("[a-z]+|[0-9]+", anyascii(text).lower())


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())
