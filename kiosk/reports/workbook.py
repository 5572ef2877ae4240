"""The teacher's workbook: a sheet for each class, every child's history, and the top scores."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from kiosk.arithmetic.facts import FACTS, OPERATIONS
from kiosk.arithmetic.mastery import Grade
from kiosk.club import career
from kiosk.club.history import Point, as_one
from kiosk.club.needs import LATELY, NEEDS_HELP, READY_FOR_MORE, needs_of
from kiosk.club.words import picture_name
from kiosk.games.catalogue import tables
from kiosk.reports import phrases, standing
from kiosk.reports.groups import Group
from kiosk.reports.labels import Label
from kiosk.reports.spreadsheet import Column, Sheet, as_workbook
from kiosk.store.records import Records
from kiosk.text.language import language
from kiosk.text.words import Text, _

Say = Callable[[Text], str]
Row = Sequence[str | float | None]

INITIALS, PICTURE, BOUTS = _("Initials"), _("Picture"), _("Bouts")
#: The widths of columns: of a number, of a name, and of a line.
NUMBER, NAME, LINE = 13, 22, 32


def workbook(label: Label, records: Records, groups: Sequence[Group]) -> bytes:
    """One class's workbook has no top scores, since those are the whole cabinet's."""
    say = language(records.settings.language).say
    sheets = [*(_class_sheet(group, say) for group in groups), _history_sheet(groups, say)]
    if label.class_id is None:
        sheets += _score_sheets(records, say)
    return as_workbook(sheets, str(label))


def _columns(say: Say, width: int, *headings: Text, is_share: bool = False) -> list[Column]:
    return [Column(say(heading), width, is_share) for heading in headings]


def _class_sheet(group: Group, say: Say) -> Sheet:
    lately = _("Right in the last {bouts} bouts", bouts=LATELY)
    by_operation = (
        _("{sums}: fluent, of {total}", sums=OPERATIONS[mode].name, total=len(facts))
        for mode, facts in FACTS.items()
    )
    columns = [
        *_columns(say, NUMBER, INITIALS),
        *_columns(say, NAME, PICTURE),
        *_columns(say, LINE, _("Advice"), _("Reason")),
        *_columns(say, NUMBER, BOUTS, phrases.MASTERED),
        *_columns(say, NUMBER, lately, _("Right in all bouts"), is_share=True),
        *_columns(say, NUMBER, _("Gym")),
        *_columns(say, NAME, _("Working on")),
        *_columns(say, NUMBER, _("Titles"), phrases.BELTS, phrases.WINS, phrases.CUPS),
        *_columns(say, NUMBER + 3, *by_operation),
        *_columns(say, 2 * LINE, _("Weak facts")),
    ]
    return Sheet(say(group.name or _("Boxers")), columns, _class_rows(group, say))


def _class_rows(group: Group, say: Say) -> Iterator[Row]:
    needs = needs_of(group.boxers)
    advice: dict[str, tuple[Text, Text]] = {
        **{boxer.card.id: (NEEDS_HELP, why) for boxer, why in needs.help},
        **{boxer.card.id: (READY_FOR_MORE, why) for boxer, why in needs.more},
        **{boxer.card.id: (phrases.TOO_SOON, "") for boxer in needs.unknown},
    }
    for boxer in group.boxers:
        grids, gym = group.grids[boxer.card.id], career.home_gym(boxer)
        fluent = [grid.total(Grade.FLUENT) for grid in grids]
        weak = (cell.fact for grid in grids for cell in grid.cells if cell.weak)
        yield (
            boxer.card.initials,
            say(picture_name(boxer.card)),
            *map(say, advice.get(boxer.card.id, ("", ""))),
            standing.bouts(boxer),
            sum(fluent),
            _accuracy(boxer.history[-LATELY:]),
            _accuracy(boxer.history),
            *((gym.place + 1, say(gym.name)) if career.is_placed(boxer) else (None, None)),
            len(standing.titles(boxer)),
            len(standing.belts(boxer)),
            *boxer.tally,
            *fluent,
            "; ".join(dict.fromkeys(map(phrases.solved, weak))),
        )


def _accuracy(points: Iterable[Point]) -> float | None:
    """A child who has been asked nothing gets an empty cell, which no average counts."""
    whole = as_one(points)
    return round(whole.accuracy, 3) if whole.asked else None


def _history_sheet(groups: Sequence[Group], say: Say) -> Sheet:
    has_classes = any(group.name for group in groups)

    def rows() -> Iterator[Row]:
        for group in groups:
            for boxer in group.boxers:
                who = [boxer.card.initials, say(picture_name(boxer.card))]
                who += [say(group.name)] * has_classes
                bouts = 0
                for point in boxer.history:
                    bouts += point.bouts
                    yield *who, bouts, point.asked, round(point.accuracy, 3), point.mastered

    columns = [
        *_columns(say, NUMBER, INITIALS),
        *_columns(say, NAME, PICTURE, *[_("Class")] * has_classes),
        *_columns(say, NUMBER, _("Up to bout"), _("Sums asked")),
        *_columns(say, NUMBER, phrases.ACCURACY, is_share=True),
        *_columns(say, NUMBER, phrases.MASTERED),
    ]
    return Sheet(say(_("Bout by bout")), columns, rows())


def _score_sheets(records: Records, say: Say) -> Iterator[Sheet]:
    columns = [
        *_columns(say, LINE, _("Game")),
        *_columns(say, NUMBER, _("Place"), INITIALS, _("Score"), _("Turns")),
    ]
    for name, listed in ((_("Top Scores"), records.table), (_("Recent scores"), records.recent)):
        rows = [
            (say(table.name), place, score.initials, score.score, score.turns)
            for table in tables().values()
            for place, score in enumerate(listed(table), 1)
        ]
        yield Sheet(say(name), columns, rows)
