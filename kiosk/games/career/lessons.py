"""How to answer in Career: its pages, and a guided first sum."""

from collections.abc import Mapping

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.hints import Aid
from kiosk.arithmetic.operation import Mark
from kiosk.arithmetic.pads import PLAIN
from kiosk.club.deck import Deck
from kiosk.display.lamps import numbers_on
from kiosk.display.lessons.views import THEN, Button, Counters, Keys, Pad, Prop, Step, Strip
from kiosk.display.views import Note
from kiosk.engine.game import Game
from kiosk.engine.rules import PERSON, Setup
from kiosk.frozen import replace
from kiosk.games.career import rules
from kiosk.games.career.rules import KNOCKOUT, Options, Phase, State
from kiosk.games.common.guidance import Advice
from kiosk.games.common.practice import Practice, now_enter
from kiosk.text.words import Text, _, spoken

SIX = Counters((Mark.FIRST,) * 4 + (Mark.SECOND,) * 2, "4 + 2")
TWELVE = Counters((Mark.FIRST,) * 7 + (Mark.SECOND,) * 5, "7 + 5")
ANSWERING = (
    Step(
        _("Press your answer"),
        spoken("Each answer is one button."),
        (SIX, THEN, Keys((6,))),
    ),
    Step(
        _("12 is on button 2"),
        spoken("Big answers are on the pads."),
        (TWELVE, THEN, Pad(PLAIN, (2,), tuple(range(11, 20)))),
    ),
    Step(_("Now press ENTER"), spoken("Enter throws the punch."), (Button.ENTER, THEN, Prop.TICK)),
    Step(
        _("Ten right: knockout!"),
        spoken("Ten right answers are a knockout!"),
        (KNOCKOUT, Prop.TICK, THEN, Prop.TROPHY),
    ),
)


def pages(game: Game, options: Options) -> list[Strip]:
    return [Strip(game.name, ANSWERING)]


class CareerPractice(Practice[State]):
    """Pick 12, on button 2, for 6 + 6."""

    def first_state(self, game: Game, settings: Mapping[str, object]) -> State:
        options = Options("adding-20", decks=(Deck((Fact("adding", 6, 6),)),))
        return rules.apply(rules.start(Setup(game.key, (PERSON,)), options), rules.Begin())[0]

    def guidance(self, state: State) -> Advice:
        if state.corners[0].pressed[-1:] == (2,):
            return now_enter()
        note = Note(_("12 is on button 2"), _("Press it!"))
        return Advice(note, numbers_on(0, (2,)), spoken("Twelve is on button two."))

    def forgive(self, state: State) -> State:
        """No clock runs in a practice, so a miss leads straight to the one right button."""
        (corner,) = state.corners
        if corner.phase is not Phase.TAUGHT:
            return state
        helped = replace(corner, phase=Phase.MENDING, aid=Aid.NUMBERS, pressed=())
        return replace(state, corners=(helped,))

    def praise(self, state: State) -> Text | None:
        return "6 + 6 = 12" if state.corners[0].phase is Phase.HIT else None


PRACTICE = CareerPractice
