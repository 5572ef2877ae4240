"""Training: a minute on the bag, at the sums that this child most needs."""

from kiosk.arithmetic.facts import ON_DICE
from kiosk.engine.game import Game, Ranking, Table
from kiosk.games.common.modes import ADDING_OR_TAKING_AWAY, WHICH_SUMS, mode_of
from kiosk.text.words import Wordings, _, dotted

#: More than a minute has room for, however short the dice's tumble is set.
MOST_SUMS = 10_000
MODES = tuple(map(mode_of, ON_DICE))

TRAINING = Game(
    key="training",
    folder=__name__,
    name=_("Training"),
    family=_("Number Knockout"),
    kicker=_("Number Knockout"),
    detail=dotted(_("1 player"), _("one minute")),
    dice=(3, 4),
    theme="gym",
    players=range(1, 2),
    holds_a_record=True,
    modes=MODES,
    which_mode=WHICH_SUMS,
    which_mode_aloud=ADDING_OR_TAKING_AWAY if len(MODES) == 2 else None,
    bests=tuple(
        Table(
            f"training-{mode.key}",
            Wordings(_("Training {sums}", sums=mode.name), _("Training {sums}", sums=mode.sign)),
            Ranking.HIGHEST_SCORE,
            MOST_SUMS,
            mode,
        )
        for mode in MODES
    ),
)
