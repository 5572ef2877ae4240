"""Pig: roll one die for as long as you dare. A 1 loses the turn's points. First to 100 wins."""

from kiosk.engine.game import Game, Ranking, Table
from kiosk.text.words import _, dotted

PIG = Game(
    key="pig",
    folder=__name__,
    name=_("Pig"),
    kicker=_("Push your luck"),
    detail=dotted(_("1-2 players"), _("roll or hold")),
    dice=(6,),
    theme="card-table",
    players=range(1, 3),
    tables=(Table("pig", _("Pig"), Ranking.FEWEST_TURNS, highest=10_000),),
)
