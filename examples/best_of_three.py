"""An example of a flow: races of Head to Head, until somebody has won two.

It is not shipped. To begin one: `register(BestOfThree)`, and `BestOfThree(stage, (0, 0)).start()`.
"""

from typing import Annotated

from msgspec import Meta

from kiosk.display.views import Option, PageView, Row, Theme
from kiosk.engine.events import Outcome
from kiosk.engine.rules import PERSON, Setup
from kiosk.scenes.flows.flow import Flow
from kiosk.scenes.placard import Placard
from kiosk.text.words import _

NEEDED = 2
TITLE = _("Best of three")
RACE = Setup("head-to-head", (PERSON, PERSON), "addition")

_Won = Annotated[int, Meta(ge=0, lt=NEEDED)]
Wins = tuple[_Won, _Won]


class BestOfThree(Flow[Wins]):
    kind = "best-of-three"
    progress_type = Wins

    def carry_on(self) -> None:
        page = PageView(TITLE, (Row("{} : {}".format(*self.progress)),), Theme.RING)
        self.stage.show(Placard(self.stage, "between", page, lambda: self.play(RACE)))

    def advanced_by(self, outcome: Outcome) -> Wins | None:
        left, right = (won + (outcome.winners == (seat,)) for seat, won in enumerate(self.progress))
        return (left, right) if NEEDED not in (left, right) else None

    def card(self) -> Option:
        return Option(_("Resume"), TITLE, dice=(1, 2), picture="resume")
