"""After a game: the result, in turns as it does not fit at once, and the initials wheel."""

from collections.abc import Callable
from functools import partial

from kiosk.arithmetic.facts import operation_of
from kiosk.display.acting import Act, Fighter, Move
from kiosk.display.oled import cast
from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.plot import draw_plot
from kiosk.display.oled.sheet import MIDDLE, OFF, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.views import GOT_BETTER, Gain, InitialsView, Note, ResultView, Standing

FLOOR = 35
#: How many standings fit under the boxers.
PODIUM = 2
#: How many gains fit on a page, two abreast.
GAINS = 6
#: The panel's buttons that turn the wheel back and on.
TURNERS = 4, 6


def draw_result(sheet: Sheet, view: ResultView) -> None:
    pages: list[Callable[[], None]] = [partial(_podium, sheet, view)] if view.fighters else []
    pages += [
        partial(_gains, sheet, view.gains[first : first + GAINS])
        for first in range(0, len(view.gains), GAINS)
    ]
    if not view.fighters or len(view.standings) > PODIUM:
        pages.append(partial(_standings, sheet, view))
    if view.standings[0].history:
        pages.append(partial(draw_plot, sheet, view.standings))
    else:
        pages += [partial(_sums, sheet, view, it) for it in view.standings if it.details]
    if view.lesson:
        pages += [partial(_lesson, sheet, view.lesson)] * 2
    sheet.in_turn(pages, view.since)()


def _podium(sheet: Sheet, view: ResultView) -> None:
    sheet.centred(view.headline, 0, (BOLD, SMALL))
    cast.company(sheet, view.fighters, view.theme, FLOOR, view.since if view.celebrate else None)
    for place, standing in enumerate(view.standings[:PODIUM]):
        sheet.sides(standing.seat.name, standing.score, FLOOR + 2 + LINE * place, margin=4)
    sheet.foot()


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
    else:
        sheet.nudge = None  # it would hide the last score, and has the other pages


def _sums(sheet: Sheet, view: ResultView, standing: Standing) -> None:
    seat = standing.seat
    own = [it for it in view.fighters if (it.boxer, it.look) == (seat.boxer, seat.gloves)]
    left = 2 * cast.ELBOW_ROOM + 6 if own else 0
    if own:
        cast.boxer(sheet, own[0], cast.ELBOW_ROOM, 29)
    middle, room = (left + WIDTH) // 2, WIDTH - left
    sheet.text(standing.seat.name, middle, 2, (BOLD, SMALL), "centre", room=room)
    sheet.text(standing.score, middle, 14, (16, 14, BOLD), "centre", room=room)
    sheet.lines(standing.details, 33)
    sheet.foot()


def _gains(sheet: Sheet, gains: tuple[Gain, ...]) -> None:
    sheet.centred(GOT_BETTER, 0, (BOLD, SMALL))
    rows = [gains[first : first + 2] for first in range(0, len(gains), 2)]
    for line, row in enumerate(rows):
        for place, gain in enumerate(row):
            x = MIDDLE + MIDDLE * (2 * place + 1 - len(row)) // 2
            _gain(sheet, gain, x, 32 + 15 * line - 15 * len(rows) // 2)
    sheet.foot()


def _gain(sheet: Sheet, gain: Gain, middle: int, top: int) -> None:
    before = operation_of(gain.fact.operation).symbols[0].rstrip("(").replace(" ", "")
    left = middle - 19 + sheet.width(before) // 2
    sheet.text(before, left - 2, top + 3, align="right")
    for place, face in enumerate(gain.fact.operands):
        sheet.die(face, left + 15 * place, top, 13)
    sheet.stamp(sprite("big-star" if gain.fluent else "up"), left + 34, top + 10)


def _lesson(sheet: Sheet, lesson: Note) -> None:
    title = sheet.wrapped(lesson.title)
    sheet.lines(title, 0)
    sheet.lines(sheet.wrapped(lesson.detail), LINE * len(title) + 5)


def draw_initials(sheet: Sheet, view: InitialsView) -> None:
    sheet.centred(sheet.language.wordings(view.title)[-1], 0, (BOLD, SMALL))
    for place in range(3):
        x = MIDDLE + 22 * (place - 1)
        sheet.text(view.taken[place : place + 1], x, 12, (18,), "centre")
        sheet.pen.rectangle((x - 8, 30, x + 8, 30 + (place == len(view.taken))), ON)
    winner = Fighter(view.boxer.look, view.boxer.colour or 0, (Act(Move.CHEER),))
    cast.boxer(sheet, winner, cast.ELBOW_ROOM, FLOOR)
    if view.achievement:
        sheet.stamp(sprite("trophy"), WIDTH - cast.ELBOW_ROOM, FLOOR - 1)
    _wheel(sheet, view)
    sheet.foot()


def _wheel(sheet: Sheet, view: InitialsView) -> None:
    sheet.box(MIDDLE - 8, 37, 17, 15)
    for step in range(-2, 3):
        sign = view.wheel[len(view.wheel) // 2 + step]
        sheet.text(sign, MIDDLE + 16 * step, 41, (BOLD, SMALL), "centre", ON if step else OFF, 13)
    for side, number in enumerate(TURNERS):
        sheet.button(number, (12, WIDTH - 13)[side], 41)
        sheet.stamp(sprite("arrowhead", bool(side)), (3, WIDTH - 3)[side], 48)
