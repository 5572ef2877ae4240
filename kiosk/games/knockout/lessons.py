"""How to play Number Knockout: its pages, and a guided first roll."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from kiosk.arithmetic.making import Numbers
from kiosk.controls import PANELS
from kiosk.display.lamps import numbers_on
from kiosk.display.views import Note, PageView, Theme
from kiosk.engine.game import Game
from kiosk.engine.rules import Throw
from kiosk.games.common.guidance import Advice
from kiosk.games.common.practice import Practice, page
from kiosk.games.common.teaching import operation_page
from kiosk.games.knockout import rules
from kiosk.games.knockout.rules import Options, State
from kiosk.games.knockout.views import RingView
from kiosk.text.words import Text, _


def pages(game: Game, options: Options) -> list[PageView]:
    return [
        page(
            _("Addition"),
            Theme.RING,
            (4, 2),
            _("Add the dice: 4 + 2 = 6"),
            _("Press 6, or 1+5, or 2+4,"),
            _("then press ENTER"),
        ),
        operation_page("subtraction", Theme.RING),
        _panel_page(
            _("Knock them out"),
            (2, 3, 4, 6, 7, 8, 9),
            _("A used number is gone"),
            _("Miss? {seconds} s to retry", seconds=round(options.countdown)),
            _("Can't make it? You're out"),
            _("Use all nine: KNOCKOUT!"),
        ),
        _racing(game) if game.key == rules.RACE else _taking_turns(game),
    ]


def _taking_turns(game: Game) -> PageView:
    return _panel_page(
        game.name,
        (2, 7),
        _("Take turns to roll"),
        _("Numbers left are added up"),
        _("Play three rounds"),
        _("The lowest total wins"),
    )


def _racing(game: Game) -> PageView:
    return _panel_page(
        game.name,
        (1, 3, 5, 6, 7, 8, 9),
        _("Race on the same dice"),
        _("Don't copy your rival"),
        _("Rival out? Match: 1 point"),
        _("Win 2 of 3, or KNOCKOUT"),
    )


def _panel_page(title: Text, numbers: Numbers, *lines: Text) -> PageView:
    return structs.replace(page(title, Theme.RING, (), *lines), numbers=numbers)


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
            note = Note(_("Now press ENTER"), _("to knock them out"))
            return Advice(note, frozenset({PANELS[0].enter}))
        if not set(picks) <= {1, 5}:
            return Advice(Note(_("Not quite"), _("Press a number again to put it back")))
        note = Note(_("4 + 2 makes 6"), _("So do 1 and 5. Press them!"))
        return Advice(note, numbers_on(0, (1, 5)))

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
