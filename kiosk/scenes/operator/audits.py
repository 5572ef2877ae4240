"""The audits, as pages."""

from collections.abc import Callable

from kiosk.controls import Control
from kiosk.display.views import PageView, Row
from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import OperatorPages
from kiosk.stage.stage import Stage
from kiosk.store.audits import Report, kind, report
from kiosk.text.words import Joined, Number, Text, _, dotted

FAIR = Number(1 / 6, 1, percent=True)


def items(stage: Stage) -> list[Item]:
    def shows(
        label: Text, detail: Text, title: Text, rows: Callable[[Report], list[Row]], per_page: int
    ) -> Item:
        def pages() -> list[PageView]:
            every = rows(report(stage.store.records)) or [Row(_("None so far"))]
            starts = range(0, len(every), per_page)
            return [PageView(title, tuple(every[at : at + per_page])) for at in starts]

        return item(label, lambda: stage.push(OperatorPages(stage, pages, stage.pop)), detail)

    return [
        shows(_("Games played"), _("Finished, of started"), _("Finished / started"), _games, 5),
        shows(_("Totals"), _("Play time, power cuts"), _("Totals"), _totals, 5),
        shows(_("Presses"), _("Most worn first"), _("Presses"), _presses, 10),
        shows(
            _("Faces rolled"),
            _("Fair dice: {share} each", share=FAIR),
            _("Faces rolled"),
            _faces,
            6,
        ),
        shows(_("Recent faults"), _("Newest first"), _("Recent faults"), _faults, 2),
    ]


def _games(audit: Report) -> list[Row]:
    names: dict[str, Text] = {key: game.name for key, game in GAMES.items()}
    for game in GAMES.values():
        for mode in game.modes:
            names[kind(Setup(game.key, mode=mode.key))] = Joined(" ", (game.name, mode.sign))
    return [
        Row(names.get(played, played), "{finished}/{started}".format(**counts))
        for played, counts in audit.games.items()
    ]


def _totals(audit: Report) -> list[Row]:
    return [
        Row(_("Play time"), audit.play_time),
        Row(_("Presses"), sum(audit.presses.values())),
        Row(_("Dice rolled"), sum(audit.faces.values())),
        Row(_("Power cuts"), audit.power_cuts),
    ]


def _presses(audit: Report) -> list[Row]:
    return [Row(Control(control).label, presses) for control, presses in audit.most_pressed]


def _faces(audit: Report) -> list[Row]:
    return [
        Row("", dotted(rolled, Number(audit.share(face), 1, percent=True)), (face,))
        for face, rolled in audit.faces.items()
    ]


def _faults(audit: Report) -> list[Row]:
    return list(map(Row, audit.faults))
