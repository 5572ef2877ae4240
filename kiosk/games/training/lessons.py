"""How to train: its pages, and a guided first sum."""

from msgspec import structs

from kiosk.controls import PANELS
from kiosk.display.lamps import numbers_on
from kiosk.display.views import Note, PageView, Theme
from kiosk.engine.game import Game
from kiosk.games.common.guidance import Advice
from kiosk.games.common.practice import Practice, page
from kiosk.games.common.teaching import operation_page
from kiosk.games.training.rules import Options, Phase, State
from kiosk.games.training.views import BagView
from kiosk.text.words import Text, _


def pages(game: Game, options: Options) -> list[PageView]:
    adding = page(
        _("Addition"),
        Theme.GYM,
        (4, 2),
        _("Add the dice: 4 + 2 = 6"),
        _("4 and 2 go dark, so"),
        _("press 6, or 1+5"),
    )
    bout = page(
        game.name,
        Theme.GYM,
        (3, 4),
        _("You have one minute"),
        _("A miss stops the clock"),
        _("Be quick twice: a star!"),
    )
    others = (operation_page(mode.key, Theme.GYM) for mode in game.modes if mode.key != "addition")
    return [adding, *others, bout]


class TrainingPractice(Practice[State]):
    """Press 6 for 4 + 2."""

    faces = (4, 2)

    def guidance(self, state: State) -> Advice:
        if state.picks in state.ways:
            note = Note(_("Now press ENTER"), _("to hit the bag"))
            return Advice(note, frozenset({PANELS[0].enter}))
        if state.picks:
            return Advice(Note(_("Not quite"), _("Press a number again to put it back")))
        return Advice(Note(_("4 + 2 makes 6"), _("Press it!")), numbers_on(0, (6,)))

    def praise(self, state: State) -> Text | None:
        return "4 + 2 = 6" if state.phase is Phase.NEXT else None

    def dress(self, view: BagView) -> BagView:
        return structs.replace(view, title=_("Practice"), clock=None)


PRACTICE = TrainingPractice
