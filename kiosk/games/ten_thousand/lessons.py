"""How to play Ten Thousand: its pages, and a guided first roll."""

from kiosk.controls import PANELS
from kiosk.display.lamps import numbers_on
from kiosk.display.views import Note, PageView, Row, Theme
from kiosk.engine.dice import Dice
from kiosk.engine.game import Game
from kiosk.games.common.guidance import Advice
from kiosk.games.common.practice import Practice, page
from kiosk.games.ten_thousand.rules import Options, State
from kiosk.games.ten_thousand.scoring import keep_score
from kiosk.text.words import Text, _

THEME = Theme.CARD_TABLE


def pages(game: Game, rules: Options) -> list[PageView]:
    def scores(title: Text, keeps: dict[Dice, Text]) -> PageView:
        worth = {keep: keep_score(keep, rules) for keep in keeps}
        rows = (Row(keeps[keep], points, keep) for keep, points in worth.items() if points)
        return PageView(title, tuple(rows), THEME)

    small: dict[Dice, Text] = {
        (1,): _("each"),
        (5,): _("each"),
        (1, 1, 1): "",
        (2, 2, 2): "2 × 100",
        (6, 6, 6): "6 × 100",
    }
    big: dict[Dice, Text] = {
        (2, 2, 2, 2): _("doubles") if rules.doubling else _("adds"),
        (2, 2, 2, 2, 2): _("again"),
        (1, 2, 3, 4, 5, 6): _("straight"),
        (2, 2, 3, 3, 4, 4): _("3 pairs"),
        (2, 2, 2, 2, 3, 3): _("3 pairs"),
    }
    opening = [_("First bank: {points} or more", points=rules.opening)] if rules.opening else []
    return [
        page(
            _("Roll six dice"),
            THEME,
            (1, 5, 2, 3, 4, 4),
            _("Keep scoring dice: 1-6"),
            _("ROLL the rest for more,"),
            _("or ENTER to bank"),
        ),
        scores(_("What scores"), small),
        scores(_("Bigger sets"), big),
        page(
            _("Bust!"),
            THEME,
            (2, 3, 4, 6),
            _("If nothing scores,"),
            _("the turn's points are lost"),
        ),
        page(
            _("Winning"),
            THEME,
            (),
            *opening,
            _("All six kept? Roll again!"),
            _("At {points}, one last turn", points=rules.goal),
            _("for everybody else"),
        ),
    ]


class TenThousandPractice(Practice[State]):
    """Keep three 1s and a 5, and bank them."""

    faces = (1, 1, 1, 5, 2, 3)

    def guidance(self, state: State) -> Advice:
        if state.can_bank:
            note = Note(_("Lifted dice are kept"), _("ROLL the rest, or ENTER to bank"))
            return Advice(note, frozenset({PANELS[0].enter}))
        if state.keep.count(1) == state.dice.count(1):
            note = Note(_("Not enough to bank"), _("ROLL for more"))
            return Advice(note, frozenset({PANELS[0].roll}))
        return Advice(Note(_("Keep the 1s"), _("Press 1 until they all lift")), numbers_on(0, (1,)))

    def praise(self, state: State) -> Text | None:
        return _("{points} in the bank", points=state.scores[0]) if state.history[0] else None


PRACTICE = TenThousandPractice
