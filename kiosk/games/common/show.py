"""The show round a game: its sounds, the announcer's lines, and what the boxers do.

A show only yields what it wants, and the scene performs it. Boxers are given their acts with
their times, some still to come. So both kinds of screen and the sound keep in step, and no press
ever waits for an animation.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kiosk.club.seats import Computer, Seat
from kiosk.controls import Control
from kiosk.display.acting import WALK_SECONDS, Act, Fighter, Move
from kiosk.display.views import ResultView
from kiosk.engine.events import Played
from kiosk.engine.match import StateT
from kiosk.games.common.play import Moment, Part
from kiosk.sound import lines
from kiosk.sound.cues import Effect, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Heard, Say
from kiosk.text.words import Message

FINALE_SECONDS = 2.0
#: Seconds for which each move of a computer's can be seen, where speed does not count.
ON_SHOW = 0.62
#: Before a step that only prepares a move, or that follows a stop in play.
PROMPTLY = 0.2


class Moves(NamedTuple):
    """What every boxer is to do from now on."""

    fighters: tuple[Fighter, ...]


Output = Heard | Moves | Moment
Outputs = Iterator[Output]


class Show(Part[StateT]):
    """Turns what happens in a match into sounds, lines and moves. Its methods are in order of play.

    A game's `show.py` names its subclass SHOW.
    """

    music = Music.TABLE
    welcome = Line.TO_THE_TABLE

    def introduce(self) -> Outputs:
        """The boxers come on, in front of the game's introduction."""
        now = self.play.host.now
        acts = Act(Move.WALK_ON, now), Act(Move.READY, now + WALK_SECONDS)
        yield from (Say(self.welcome), Effect.APPLAUSE)
        yield Moves(tuple(fighter(seat, *acts) for seat in self.seats))

    def begin(self) -> Outputs:
        """The introduction is over."""
        yield from ()

    def pose(self) -> Outputs:
        """Put the boxers where the state has them: at the start, and as dice are thrown."""
        yield Moves(tuple(map(fighter, self.seats)))

    def react(self, played: Played) -> Outputs:
        """The rules have taken an action."""
        yield from ()

    def fool_about(self, control: Control) -> Outputs:
        """A button that is lit, but has no action just now, has been pressed."""
        yield from ()

    def pause(self) -> Outputs:
        """Yield a Moment if play should stop here. Asked after each move, and on resuming."""
        if self.state.winners is not None:
            yield Moment(FINALE_SECONDS)

    def proceed(self) -> Outputs:
        """Play goes on after any stop, and it is somebody's turn to act."""
        yield from ()

    def wait_to_roll(self) -> float:
        """Seconds before a computer rolls, when that is all that it can do."""
        return ON_SHOW

    def last_word(self) -> Message:
        """What the announcer says of the result."""
        winner, *others = self.state.winners or ()
        if len(self.seats) == 1:
            return Line.WELL_PLAYED
        return Line.DRAW if others else lines.wins(spoken_name(self.seats[winner]))

    def curtain_call(self, result: ResultView) -> Moves:
        """What the boxers do on the result's screen, whose clock starts at 0."""
        acts = ((s.seat, Act(Move.CHEER if s.won else Move.CLAP, 0.0)) for s in result.standings)
        return Moves(tuple(fighter(*each) for each in acts))


def fighter(seat: Seat, *acts: Act) -> Fighter:
    """This seat's boxer, doing these acts or else standing ready."""
    return Fighter(seat.boxer, seat.gloves, acts or (Act(Move.READY),))


def spoken_name(seat: Seat) -> Message:
    return lines.RIVALS[seat.player] if isinstance(seat, Computer) else lines.player(seat.look + 1)
