"""What a column's heading says that it holds, in English, German, Spanish and French."""

import re
from enum import IntEnum, auto

from kiosk.class_lists.words import vocabulary, words_of


class Holds(IntEnum):
    """What a column holds. Down to PUPIL they give a child's name, and the earlier the better."""

    PREFERRED_NAME = auto()
    GIVEN_NAME = auto()
    SURNAME_THEN_GIVEN = auto()
    #: Whole names or given ones. Beside "Vorname" or "Prénom" it is surnames, and is outranked.
    NAME = auto()
    PUPIL = auto()
    SURNAME = auto()
    CLASS = auto()
    #: Such as Table 1 or Red, which may have children below it.
    GROUP = auto()
    SOMETHING_ELSE = auto()


CLASS_WORDS = vocabulary("class klasse clase classe")
PUPIL_WORDS = vocabulary("""
    pupil pupils student students child childs children learner learners kid kids boys girls
    schuler schueler schulerin schulerinnen schulers kind kindes kinder jungen madchen
    alumno alumnos alumna alumnas alumnado estudiante estudiantes ninos ninas
    eleve eleves enfant enfants garcons filles
""")
_PREFERRED = vocabulary("preferred chosen known rufname preferido usuel")
_GIVEN = vocabulary("""
    first firstname forename forenames given givenname fname vor vorname vornamen pila
    prenom prenoms
""")
_SURNAME = vocabulary("""
    last lastname surname surnames family familyname lname nachname nachnamen familienname zuname
    apellido apellidos famille cognome
""")
_NAME = vocabulary("name names fullname namen nombre nombres nom noms nome")
_FILLERS = vocabulary("""
    s of the and as full legal christian display required und des der in innen vollstandiger
    y a as de del la completo primer et l d du complet 1
""")
_NAMING = PUPIL_WORDS | _PREFERRED | _GIVEN | _SURNAME | _NAME
_CLASS = CLASS_WORDS | vocabulary("form reg registration homeroom lerngruppe curso grupo division")
_WITH_CLASS = _CLASS | _NAME | _FILLERS | PUPIL_WORDS | vocabulary("group current code")
#: Enough of the other headings to know a header by, and to keep a parent's name out.
_OTHER = vocabulary("""
    no nr number id upn dob date birth birthday born age gender sex year grade
    teacher tutor parent guardian mother father contact middle email address phone notes comments
    score scores marks initials username level
    nummer geburtsdatum geburtstag geschlecht jahrgang lehrer lehrerin lehrkraft bemerkung
    numero fecha nacimiento edad sexo genero profesor profesora madre padre observaciones
    naissance sexe niveau enseignant enseignante responsable adresse
""")
_GROUP = vocabulary("group table team gruppe tisch mesa equipo groupe equipe")
_COLOURS = vocabulary("red blue green yellow orange purple")
HEADING_WORDS = _NAMING | _CLASS | _GROUP | _OTHER


def meaning_of(heading: str) -> Holds | None:
    """None unless it is a heading that is known.

    >>> [meaning_of(text).name for text in ("Legal Forename", "NOM Prénom", "Parent's first name")]
    ['GIVEN_NAME', 'SURNAME_THEN_GIVEN', 'SOMETHING_ELSE']
    """
    words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))
    if "(" in heading and (meaning := meaning_of(heading.partition("(")[0])):
        # "Name (first)" needs its brackets, and "Name (please print)" must do without.
        return _meaning(words) or meaning
    return _meaning(words)


def _meaning(words: list[str]) -> Holds | None:
    said = set(words)
    if said & _CLASS and said <= _WITH_CLASS:
        return Holds.CLASS
    if said & _NAMING and said <= _NAMING | _FILLERS:
        return _kind_of_name(words)
    if said & _OTHER:
        return Holds.SOMETHING_ELSE
    return Holds.GROUP if said & _GROUP or (said and said <= _COLOURS) else None


def _kind_of_name(words: list[str]) -> Holds:
    said = set(words)
    first = next(word for word in words if word in _GIVEN | _SURNAME | _NAME or word == words[-1])
    if said & _SURNAME:
        if not said & (_GIVEN | {"nombre", "nombres"}):
            return Holds.SURNAME
        return Holds.SURNAME_THEN_GIVEN if first in _SURNAME else Holds.NAME
    if first in _NAME and said & {"vorname", "prenom", "prenoms"}:
        return Holds.SURNAME_THEN_GIVEN
    if said & _PREFERRED:
        return Holds.PREFERRED_NAME
    if said & _GIVEN:
        return Holds.GIVEN_NAME
    return Holds.NAME if said & _NAME else Holds.PUPIL
