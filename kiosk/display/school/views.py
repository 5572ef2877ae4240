"""What the screens are to show of a class, and of a tournament."""

from enum import Enum, auto

from msgspec import Struct

from kiosk.club.boxers import Card
from kiosk.club.words import name_of, picture_name
from kiosk.display.views import Likeness, MenuView, OwnView
from kiosk.text.words import Text


class Face(Struct, frozen=True):
    """Somebody, as classmates know them."""

    boxer: Likeness
    name: Text
    #: Their look and colour in words.
    picture: Text
    #: At most three characters: their initials if they have any, or a guest's letter.
    tag: str

    @classmethod
    def of(cls, card: Card) -> "Face":
        return cls(Likeness.of(card), name_of(card), picture_name(card), card.initials)


class LockView(Struct, frozen=True):
    """How many numbers of a secret code have been pressed, but never which."""

    pressed: int
    is_wrong: bool


class CodeView(OwnView, frozen=True, kw_only=True):
    """Asks for one boxer's secret code."""

    face: Face
    lock: LockView


class Called(Struct, frozen=True):
    """Somebody who is wanted at a panel. With a `lock`, they answer by their code."""

    panel: int
    face: Face
    since: float
    has_come: bool
    lock: LockView | None


class Turn(Enum):
    """Where a child stands in class practice."""

    WAITING = auto()
    NEXT = auto()
    CALLED = auto()
    AWAY = auto()
    DONE = auto()


class RollCallView(OwnView, frozen=True, kw_only=True):
    """Who is called to class practice, and the whole class. With nobody called, it is over."""

    name: Text
    mascot: str
    right_answers: int
    called: tuple[Called, ...]
    roll: tuple[tuple[Face, Turn], ...]

    @property
    def turns_had(self) -> int:
        return sum(turn is Turn.DONE for _, turn in self.roll)


class GoalReached(OwnView, frozen=True, kw_only=True):
    """A class has won another star."""

    mascot: str
    right_answers: int


class Pairing(Struct, frozen=True):
    """One fight of a bracket. A corner is None until it is known who is in it."""

    corners: tuple[Face | None, ...]
    #: Which of the two has won, if either has.
    winner: int | None
    is_a_bye: bool
    is_next: bool


class BracketView(OwnView, frozen=True, kw_only=True):
    """The next fight of a tournament, and the part of the bracket that it is in."""

    title: Text
    place: Text
    called: tuple[Called, ...]
    columns: tuple[tuple[Pairing, ...], ...]


class Ceremony(OwnView, frozen=True, kw_only=True):
    """The cup is handed over."""

    champion: Face
    runner_up: Face


class ListPreview(MenuView, frozen=True, kw_only=True):
    """The boxers that a class's list would make, over the choice of whether to keep it."""

    faces: tuple[Face, ...]
