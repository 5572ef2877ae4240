"""Number Knockout, which is two games: Main Event, in turns, and Head to Head, a race."""

from kiosk.engine.game import Game, Ranking, Table, Twist
from kiosk.games.common.modes import ADDING_OR_TAKING_AWAY, WHICH_SUMS, mode_of
from kiosk.text.words import _, dotted

#: All nine numbers left, in all three rounds.
WORST_TOTAL = 135

MAIN_EVENT = Game(
    key="main-event",
    folder=__name__,
    name=_("Main Event"),
    family=_("Number Knockout"),
    kicker=_("Number Knockout"),
    detail=dotted(_("1-2 players"), _("take turns")),
    dice=(3, 5),
    theme="ring",
    players=range(1, 3),
    modes=(mode_of("addition"), mode_of("subtraction")),
    which_mode=WHICH_SUMS,
    which_mode_aloud=ADDING_OR_TAKING_AWAY,
    tables=tuple(
        Table(f"main-event-{mode}", name, Ranking.LOWEST_SCORE, WORST_TOTAL, mode_of(mode))
        for mode, name in (
            ("addition", _("Main Event Addition")),
            ("subtraction", _("Main Event Subtraction")),
        )
    ),
)
HEAD_TO_HEAD = MAIN_EVENT._replace(
    key="head-to-head",
    name=_("Head to Head"),
    detail=dotted(_("2 players"), _("a race")),
    dice=(4, 2),
    players=range(2, 3),
    tables=(),
    has_tournaments=True,
    twist=Twist(_("Even match"), _("The quicker one waits"), "--even-match"),
)
