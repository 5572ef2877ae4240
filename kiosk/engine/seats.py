"""Who is playing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from kiosk.text.words import Joined, Message, Text, Wordings, _, in_context

#: Who sits in a seat: this, or the name of a computer player.
PERSON = "person"
PANELS = 2


class Level(StrEnum):
    ROOKIE = "rookie"
    CONTENDER = "contender"
    CHAMP = "champ"


LEVEL_NAMES: dict[str, Message] = {
    Level.ROOKIE: _("Rookie"),
    Level.CONTENDER: _("Contender"),
    Level.CHAMP: _("Champ"),
}


@dataclass(frozen=True)
class Seat:
    number: int
    name: Text
    #: At most three characters, for an OLED.
    short: Text
    #: Which of the players' colours it is drawn in.
    look: int
    #: The panel that a person presses, or that a computer borrows.
    panel: int | None


class Person(Seat):
    pass


@dataclass(frozen=True)
class Computer(Seat):
    #: Its name among the game's PLAYERS.
    player: str


@lru_cache(maxsize=64)
def seat_everybody(sitters: tuple[str, ...]) -> tuple[Seat, ...]:
    """People take panels 1, 2, 1, 2, ...; computers borrow a panel that no person has."""
    people = [number for number, sitter in enumerate(sitters) if sitter == PERSON]
    free = range(len(people), PANELS)

    def seat(number: int, sitter: str) -> Seat:
        shown = number + 1
        name: Text = _("Player {number}", number=shown)
        short: Text = in_context("player, 2 characters", "P{number}", number=shown)
        if sitter == PERSON:
            return Person(number, name, short, number, people.index(number) % PANELS)
        name = LEVEL_NAMES.get(sitter, sitter)
        if sitters.count(sitter) > 1:
            name = Joined(" ", (name, shown))
        short = in_context("computer, 2 characters", "C{number}", number=shown)
        if len(sitters) - len(people) == 1:
            letter = in_context("computer, 1 character", "C")
            short = Wordings(in_context("computer, 3 characters", "CPU"), letter)
        panel = free[number % len(free)] if free else None
        return Computer(number, name, short, number, panel, sitter)

    return tuple(seat(*sitting) for sitting in enumerate(sitters))


def who_won(seats: Sequence[Seat], winners: Sequence[int]) -> Message:
    if len(winners) == 1:
        return _("{name} wins!", name=seats[winners[0]].name)
    return _("It's a draw!") if len(winners) == len(seats) else _("A shared win!")
