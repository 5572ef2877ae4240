"""Who is in each seat of a match: their name, their panel and their boxer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from kiosk.club.boxers import COLOURS, LOOKS, Card
from kiosk.club.words import name_of
from kiosk.engine.match import Match
from kiosk.engine.rules import PERSON, Level
from kiosk.text.words import Joined, Message, Text, Wordings, _, in_context

PANELS = 2
LEVEL_NAMES: dict[str, Message] = {
    Level.ROOKIE: _("Rookie"),
    Level.CONTENDER: _("Contender"),
    Level.CHAMP: _("Champ"),
}

#: The one look that is no child's own.
GUEST = "cowboy"
#: The boxers that people play as. Each Level is a boxer too, by its own name.
BOXERS = (*LOOKS, GUEST)
SPARRING_PARTNER, REFEREE = "sparring", "referee"


@dataclass(frozen=True)
class Seat:
    """One player of a match, as the screens and the announcer know them."""

    number: int
    name: Text
    #: At most three characters, for an OLED.
    short: Text
    #: Which of the players' colours it is drawn in.
    look: int
    #: The panel that a person presses, or that a computer borrows.
    panel: int | None
    boxer: str
    #: Whose own boxer it is, if it is anybody's.
    card: Card | None = field(default=None, kw_only=True)

    @property
    def gloves(self) -> int:
        """The colour that its boxer wears."""
        return COLOURS.index(self.card.colour) if self.card else self.look

    @property
    def side(self) -> int:
        """0 for the left and 1 for the right. A computer with no panel goes on the left."""
        return self.panel or 0


class Person(Seat):
    """A seat that is played from a panel."""


@dataclass(frozen=True)
class Computer(Seat):
    """A seat that the cabinet plays."""

    #: Its name among the game's PLAYERS.
    player: str


@lru_cache(maxsize=8)
def seat_everybody(
    sitters: tuple[str, ...], panel: int = 0, casting: int = 0, cards: tuple[Card | None, ...] = ()
) -> tuple[Seat, ...]:
    """People take panels 1, 2, 1, 2, ...; computers borrow a panel that no person has.

    A person alone takes `panel`, with its colour and its number. `casting` picks the boxers
    of those who have none of their own in `cards`.
    """
    people = [number for number, sitter in enumerate(sitters) if sitter == PERSON]
    swapped = panel if len(people) == 1 else 0
    extras = [boxer for boxer in BOXERS if all(card.look != boxer for card in cards if card)]
    free = [spare ^ swapped for spare in range(len(people), PANELS)]

    def seat(number: int, sitter: str) -> Seat:
        look = number ^ swapped if number < PANELS else number
        shown = look + 1
        name: Text = _("Player {number}", number=shown)
        short: Text = in_context("player, 2 characters", "P{number}", number=shown)
        if sitter == PERSON:
            own = people.index(number) % PANELS ^ swapped
            if card := cards[number] if cards else None:
                name, short = name_of(card), card.initials or short
                return Person(number, name, short, look, own, card.costume, card=card)
            return Person(number, name, short, look, own, extras[(casting + number) % len(extras)])
        name = LEVEL_NAMES.get(sitter, sitter)
        if sitters.count(sitter) > 1:
            name = Joined(" ", (name, shown))
        short = in_context("computer, 2 characters", "C{number}", number=shown)
        if len(sitters) - len(people) == 1:
            letter = in_context("computer, 1 character", "C")
            short = Wordings(in_context("computer, 3 characters", "CPU"), letter)
        borrowed = free[number % len(free)] if free else None
        return Computer(number, name, short, look, borrowed, sitter, sitter)

    return tuple(seat(*sitting) for sitting in enumerate(sitters))


def seats_of(match: Match[Any], cards: tuple[Card | None, ...] = ()) -> tuple[Seat, ...]:
    """The seats of a match. `cards` has each seat's own boxer, and is empty if none has one."""
    # A game for one asks who is playing, and so its guest must look like the card that was picked.
    casting = BOXERS.index(GUEST) if match.game.is_for_one else match.seed % len(BOXERS)
    return seat_everybody(match.setup.sitters, match.setup.panel, casting, cards)


def places_of(seats: Sequence[Seat]) -> dict[int, int]:
    """By seat, where each person signs in: at their panel or, from the third on, at 2, 3, ..."""
    people = (seat for seat in seats if isinstance(seat, Person))
    return {seat.number: seat.side if nth < PANELS else nth for nth, seat in enumerate(people)}


def who_won(seats: Sequence[Seat], winners: Sequence[int]) -> Message:
    if len(winners) == 1:
        return _("{name} wins!", name=seats[winners[0]].name)
    return _("It's a draw!") if len(winners) == len(seats) else _("A shared win!")
