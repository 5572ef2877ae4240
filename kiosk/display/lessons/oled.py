"""A page of How to Play on an OLED: one step at a time, read from left to right."""

from kiosk.display.lessons.oled_figures import draw_figure
from kiosk.display.lessons.views import OR, WITH, Figure, Join, LessonView
from kiosk.display.oled.fonts import BOLD, SMALL
from kiosk.display.oled.sheet import MIDDLE, WIDTH, Sheet

#: The rows between the caption and the bottom line.
TOP, DEPTH = 10, 44
GAP = 3


def draw(sheet: Sheet, view: LessonView) -> None:
    """Once the steps have all been told, they go round again."""
    count = len(view.steps)
    number = view.telling if view.telling < count else sheet.in_turn(range(count), view.since)
    step = view.steps[number]
    sheet.centred(step.caption, 0, (BOLD, SMALL))
    cases = [[each for each in run if each is not WITH] for run in step.split(OR)[::2]]
    depth = DEPTH // len(cases)
    for place, case in enumerate(cases):
        middle = TOP + depth * place + depth // 2
        small = len(cases) > 1 or _width(sheet, case, small=False) > WIDTH
        _row(sheet, case, MIDDLE - _width(sheet, case, small) // 2, middle, small)
    sheet.foot()


def _width(sheet: Sheet, figures: list[Figure | Join], small: bool) -> int:
    """Found by drawing them on a spare sheet."""
    return _row(Sheet(sheet.picture, 0, None), figures, 0, 0, small)


def _row(sheet: Sheet, figures: list[Figure | Join], x: int, middle: int, small: bool) -> int:
    """Returns where it ends."""
    for figure in figures:
        x += draw_figure(sheet, figure, x, middle, small) + GAP
    return x - GAP
