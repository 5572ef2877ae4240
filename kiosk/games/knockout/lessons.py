"""How to play Number Knockout: its pages, and a guided first roll."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from kiosk.arithmetic.making import ALL_NUMBERS, without
from kiosk.arithmetic.operation import Mark
from kiosk.display.lamps import numbers_on
from kiosk.display.lessons.views import (
    OR,
    THEN,
    WITH,
    Boxer,
    Clock,
    Counters,
    Dice,
    Feeling,
    Keys,
    Pad,
    Prop,
    Step,
    Strip,
)
from kiosk.display.views import Note
from kiosk.engine.game import Game
from kiosk.engine.rules import Throw
from kiosk.games.common.guidance import Advice
from kiosk.games.common.lessons import operation_page
from kiosk.games.common.practice import PUT_IT_BACK, Practice, now_enter
from kiosk.games.knockout import rules
from kiosk.games.knockout.rules import Options, State
from kiosk.games.knockout.views import RingView
from kiosk.text.words import Text, _, spoken

SIX, WINNER = Dice((4, 2)), Boxer(0, Feeling.GLAD)
COPYING = Boxer(1, Feeling.SAD), WITH, Keys((2, 4), side=1), Prop.CROSS
TAKING_TURNS = (
    Step(
        _("Take turns to roll"),
        spoken("Take turns to roll."),
        (Boxer(0), SIX, THEN, Dice((3, 5)), Boxer(1)),
    ),
    Step(
        _("Add up what is left"),
        spoken("The numbers you have left are added up."),
        (Pad((2, 7)), THEN, Counters((Mark.FIRST,) * 2 + (Mark.SECOND,) * 7, "2 + 7 = 9")),
    ),
    Step(
        _("Play three rounds"),
        spoken("There are three rounds."),
        (Prop.BELL, 1, THEN, Prop.BELL, 2, THEN, Prop.BELL, 3),
    ),
    Step(
        _("The lowest total wins"),
        spoken("The smallest score wins!"),
        (WINNER, 9, WITH, Prop.TROPHY, OR, Boxer(1, Feeling.SAD), 20),
    ),
)
RACING = (
    Step(
        _("Race on the same dice"),
        spoken("You both race on the same dice."),
        (Boxer(0), WITH, SIX, WITH, Boxer(1)),
    ),
    Step(
        _("Don't copy your rival"),
        spoken("Don't copy your rival's numbers."),
        (Boxer(0), WITH, Keys((2, 4)), Prop.TICK, OR, *COPYING),
    ),
    Step(
        _("Rival out? Match: 1 point"),
        spoken("If your rival is out, get it right to win a point."),
        (Boxer(1, Feeling.OUT), WITH, Keys((6,)), Prop.TICK, THEN, WINNER, Prop.STAR),
    ),
    Step(
        _("Win 2 of 3, or KNOCKOUT"),
        spoken("Two points win the game. So does a knockout!"),
        (Prop.STAR, Prop.STAR, THEN, Prop.TROPHY, OR, Pad(()), THEN, Prop.TROPHY),
    ),
)


def pages(game: Game, options: Options) -> list[Strip]:
    seconds = round(options.countdown)
    knocking_out = (
        Step(
            _("A used number is gone"),
            spoken("Get it right, and those numbers are gone."),
            (Keys((1, 5)), Prop.TICK, THEN, Pad(without(ALL_NUMBERS, (1, 5)))),
        ),
        Step(
            _("Miss? {seconds} s to retry", seconds=seconds),
            spoken("If you miss, you have {number} seconds to try again.", number=seconds),
            (SIX, WITH, Keys((5,)), Prop.CROSS, THEN, Clock(seconds), Prop.AGAIN),
        ),
        Step(
            _("Can't make it? You're out"),
            spoken("If your numbers can't make it, you're out."),
            (Dice((1, 2)), WITH, Pad((7, 8, 9)), THEN, Boxer(0, Feeling.OUT)),
        ),
        Step(
            _("Use all nine: KNOCKOUT!"),
            spoken("Use all nine, and it's a knockout!"),
            (Pad(()), THEN, WINNER, Boxer(1, Feeling.OUT)),
        ),
    )
    return [
        operation_page("addition"),
        operation_page("subtraction"),
        Strip(_("Knock them out"), knocking_out),
        Strip(game.name, RACING if game.key == rules.RACE else TAKING_TURNS),
    ]


class KnockoutPractice(Practice[State]):
    """Make 6 from 1 and 5."""

    faces = (4, 2)

    def first_state(self, game: Game, settings: Mapping[str, object]) -> State:
        """Alone, even for a race."""
        alone = rules.new_game(rules.Rules("addition", players=1))
        return replace(alone, show_target=bool(settings["show_target"]))

    def guidance(self, state: State) -> Advice:
        picks = state.corners[0].picks
        if picks in state.ways(0):
            return now_enter(_("to knock them out"))
        if not set(picks) <= {1, 5}:
            return PUT_IT_BACK
        note = Note(_("4 + 2 makes 6"), _("So do 1 and 5. Press them!"))
        line = spoken("Four and two make six. So do one and five. Press them!")
        return Advice(note, numbers_on(0, (1, 5)), line)

    def praise(self, state: State) -> Text | None:
        return "4 + 2 = 6" if state.taken else None

    def forgive(self, state: State) -> State:
        """Nobody is timed, or put out, while learning."""
        if not state.corners[0].fault:
            return state
        fresh = replace(rules.new_game(state.rules), show_target=state.show_target)
        return rules.apply(fresh, Throw(self.faces))[0]

    def dress(self, view: RingView) -> RingView:
        return structs.replace(view, title=_("Practice"), rounds=None)


PRACTICE = KnockoutPractice
