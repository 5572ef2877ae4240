"""The bouts of Career. Its ladder is in `club`, and its map in `scenes/flows/career.py`."""

from kiosk.engine.game import Game
from kiosk.text.words import _, dotted

CAREER = Game(
    key="career",
    folder=__name__,
    name=_("Career"),
    kicker=_("Climb the ladder"),
    detail=dotted(_("1 player"), "+ − × ÷"),
    dice=(2, 5),
    theme="gym",
    players=range(1, 2),
    flow="career",
    holds_a_record=True,
)
SIDE_BY_SIDE = CAREER._replace(
    key="class-practice",
    folder=f"{__name__}.pair",
    name=_("Class practice"),
    theme="ring",
    players=range(2, 3),
    flow="",
    has_card=False,
)
