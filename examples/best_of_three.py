"""An example of a flow: races of Head to Head, until somebody has won two.

It is not shipped. To begin one: `register(BestOfThree)`, and `BestOfThree(stage).start((0, 0))`.
"""

from typing import Annotated

from msgspec import Meta

from kiosk.display.views import Option, PageView, Row, Theme
from kiosk.engine.rules import PERSON, Setup
from kiosk.scenes.flows.series import Series
from kiosk.scenes.match.saved import SavedGame
from kiosk.scenes.placard import Placard
from kiosk.text.words import _

NEEDED = 2
TITLE = _("Best of three")
RACE = Setup("head-to-head", (PERSON, PERSON), "addition")

_Won = Annotated[int, Meta(ge=0, lt=NEEDED)]
Wins = tuple[_Won, _Won]


class BestOfThree(Series[Wins]):
    kind = "best-of-three"
    progress_type = Wins

    def carry_on(self) -> None:
        page = PageView(TITLE, (Row("{} : {}".format(*self.progress)),), Theme.RING)
        self.stage.show(Placard(self.stage, "between", page, lambda: self.play(RACE)))

    def advanced_by(self, saved: SavedGame) -> Wins | None:
        winners = saved.match.state.winners
        left, right = (won + (winners == (seat,)) for seat, won in enumerate(self.progress))
        return (left, right) if NEEDED not in (left, right) else None

    def resume_option(self) -> Option:
        return Option(_("Resume"), TITLE, dice=(1, 2), picture="resume")
