"""After a game: the result, in turns as it does not fit at once, and the initials wheel."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.sheet import MIDDLE, OFF, ON, WIDTH, Sheet
from kiosk.display.views import InitialsView, Note, ResultView, Standing
from kiosk.text.words import _


def draw_result(sheet: Sheet, view: ResultView) -> None:
    pages: list[Callable[[], None]] = [partial(_standings, sheet, view)]
    if view.standings[0].history:
        pages.append(partial(_plot, sheet, view.standings))
    else:
        pages += [
            partial(_sums, sheet, standing) for standing in view.standings if standing.details
        ]
    if view.lesson:
        pages += [partial(_lesson, sheet, view.lesson)] * 2
    sheet.in_turn(pages, view.since)()


def _standings(sheet: Sheet, view: ResultView) -> None:
    count = len(view.standings)
    sheet.centred(
        view.headline, 0 if count > 3 else 2, (BOLD, SMALL) if count > 3 else (15, BOLD, SMALL)
    )
    for place, standing in enumerate(view.standings):
        y = (10 if count > 3 else 23) + LINE * place
        sheet.sides(standing.seat.name, standing.score, y, margin=4)
    if count < 6:
        sheet.foot()


def _sums(sheet: Sheet, standing: Standing) -> None:
    sheet.centred(standing.seat.name, 0, (BOLD,))
    sheet.centred(standing.score, 12, (16,))
    sheet.lines(standing.details, 32)
    sheet.foot()


def _plot(sheet: Sheet, standings: tuple[Standing, ...]) -> None:
    """The winner's line is the thick one."""
    turns = max(len(standing.history) for standing in standings)
    top = max(1, *(max(standing.history) for standing in standings))
    sheet.sides(_("Score by turn"), top, 0)
    sheet.pen.line((0, 10, 0, 63, WIDTH - 1, 63), ON)
    for standing in standings:
        scores = enumerate((0, *standing.history))
        points = [(turn * (WIDTH - 1) // turns, 62 - score * 51 // top) for turn, score in scores]
        for start, end in pairwise(points):
            sheet.pen.line((start, end), ON, 2 if standing.won else 1)


def _lesson(sheet: Sheet, lesson: Note) -> None:
    title = sheet.wrapped(lesson.title)
    sheet.lines(title, 0)
    sheet.lines(sheet.wrapped(lesson.detail), LINE * len(title) + 5)


def draw_initials(sheet: Sheet, view: InitialsView) -> None:
    sheet.centred(_("{name}: top score!", name=view.seat.short), 0, (BOLD, SMALL))
    for place in range(3):
        x = MIDDLE + 22 * (place - 1)
        sheet.text(view.taken[place : place + 1], x, 12, (18,), "centre")
        sheet.pen.rectangle((x - 8, 30, x + 8, 30 + (place == len(view.taken))), ON)
    sheet.box(MIDDLE - 8, 36, 17, 15)
    for place, sign in enumerate(view.wheel):
        x = MIDDLE + 18 * (place - len(view.wheel) // 2)
        sheet.text(sign, x, 40, (BOLD,), "centre", OFF if x == MIDDLE else ON)
    sheet.foot()
