"""A page of How to Play on the main screen: a card for each step, under the game's host."""

from kiosk.club.seats import REFEREE, SPARRING_PARTNER
from kiosk.display.hdmi import sets
from kiosk.display.hdmi.canvas import MIDDLE, SMALL, WIDTH, Canvas, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, MUTED, mix
from kiosk.display.hdmi.parts import drop_in, headline, spread
from kiosk.display.hdmi.rig import portrait
from kiosk.display.lessons.hdmi_figures import Drawn, drawn
from kiosk.display.lessons.views import Join, LessonView, Step
from kiosk.display.views import Theme
from kiosk.display.wrapping import wrap

HOSTS = {Theme.GYM: SPARRING_PARTNER, Theme.CARD_TABLE: "wizard"}
#: The top and the foot of a card, and the line between its picture and its caption.
TOP, FOOT, CAPTION = 92, 646, 546
WIDEST, MARGIN, GAP = 440, 14, 12
#: The most that a picture is enlarged to fill its card.
LARGEST = 1.3


def draw(canvas: Canvas, view: LessonView) -> None:
    if view.theme is Theme.RING:
        sets.ring(canvas, ())
    else:
        canvas.backdrop(view.theme)
    canvas.art(portrait(HOSTS.get(view.theme, REFEREE), 0), 96, 70, 0.36)
    wide = min(880, canvas.measure(canvas.caps(view.title), 52) + 70)
    canvas.box(MIDDLE - wide / 2, 8, wide, 68, canvas.ground, radius=34)
    headline(canvas, view.title, 42, 52, width=wide - 40)
    wide = canvas.measure(view.footer, SMALL, BODY) + 36
    canvas.box(WIDTH - MARGIN - wide, 20, wide, 44, canvas.ground)
    canvas.text(view.footer, WIDTH - MARGIN - wide / 2, 42, SMALL, MUTED, BODY)

    pitch = min(WIDEST, (WIDTH - MARGIN) / len(view.steps))
    spots = spread(len(view.steps), MIDDLE, pitch)
    for number, (step, x) in enumerate(zip(view.steps, spots, strict=True)):
        told = number == view.telling
        _card(canvas, step, x, pitch - MARGIN, told)
        # Every caption is there from the start, so that a reader need not wait.
        if number <= view.telling or canvas.time.calm:
            rise = drop_in(canvas, view.since, 14) if told else 0
            _picture(canvas, step, x, (TOP + CAPTION) / 2 + 4 - rise, pitch - 3 * MARGIN)


@reusable
def _card(canvas: Canvas, step: Step, x: float, width: float, told: bool) -> None:
    fill = mix(canvas.ground, CREAM, 0.1 if told else 0)
    canvas.box(
        x - width / 2, TOP, width, FOOT - TOP, fill, GOLD if told else EDGE, 26, 4 + 4 * told
    )
    room = width - 30
    lines = _even_lines(canvas, canvas.language.say(step.caption), room)
    for line, y in zip(lines, spread(len(lines), (CAPTION + FOOT) / 2 - 4, 34), strict=True):
        canvas.text(line, x, y, 30, GOLD if told else CREAM, BODY, width=room)


def _even_lines(canvas: Canvas, words: str, room: float) -> list[str]:
    """As few as will fit, and of those the narrowest, so that no word is left by itself."""

    def within(width: float) -> list[str]:
        return wrap(words, lambda line: canvas.measure(line, 30, BODY) <= width)

    return min((within(room * share) for share in (0.7, 0.85, 1)), key=len)


@reusable
def _picture(canvas: Canvas, step: Step, x: float, y: float, width: float) -> None:
    """It reads downwards. Rows that are cases to compare are all of one size."""
    rows = [[drawn(each) for each in run] for run in step.split(*Join) if run != (Join.WITH,)]
    widths = [sum(each.width + GAP for each in row) - GAP for row in rows]
    heights = [max(each.height for each in row) + GAP for row in rows]
    sizes = [min(LARGEST, width / wide) for wide in widths]
    if Join.OR in step.picture:
        sizes = [min(sizes)] * len(rows)
    depth = sum(size * height for size, height in zip(sizes, heights, strict=True))
    squeeze = min(1, (CAPTION - TOP - 24) / depth)
    y -= squeeze * depth / 2
    for row, wide, height, size in zip(rows, widths, heights, sizes, strict=True):
        size *= squeeze
        left = x - size * wide / 2
        for each in row:
            _place(canvas, each, left + size * each.width / 2, y + size * height / 2, size)
            left += size * (each.width + GAP)
        y += size * height


def _place(canvas: Canvas, figure: Drawn, x: float, y: float, size: float) -> None:
    """With its middle here. A tall screen spreads places out, but never the parts of a figure."""
    art = figure.art
    across, down = (art.left + art.right) / 2, (art.top + art.bottom) / 2
    if art.markup:
        canvas.art(art, x, y, size, (-across, -down))
    upright = size * canvas.grid.scale / canvas.grid.rise
    for word in figure.words:
        spot = x + size * (word.x - across), y + upright * (word.y - down)
        canvas.text(word.text, *spot, size * word.size, word.colour)
