"""Number Knockout: the fight in the ring, under the sum, between the two players' panels."""

from math import pi, sin

from kiosk.arithmetic.facts import operation_of
from kiosk.display.acting import Move
from kiosk.display.hdmi import poses, sets
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.counting import draw_counting
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, MUTED, SEATS, Colour
from kiosk.display.hdmi.parts import confetti, countdown_ring, drop_in, headline
from kiosk.display.hdmi.sums import BOARD_HEIGHT, BOARD_TOP, BOARD_WIDTH, draw_prompt, draw_sum
from kiosk.display.hdmi.svg import load
from kiosk.display.views import PageView
from kiosk.games.knockout.hdmi_corners import draw_corners
from kiosk.games.knockout.views import RingView, board_now
from kiosk.text.words import Text, _

COUNTING_TOP, COUNTING_HEIGHT = 56, 380
AT_THEIR_FEET = 602


def draw(canvas: Canvas, view: RingView) -> None:
    adding = bool(view.throw.faces) and any(corner.active for corner in view.corners)
    sets.ring(canvas, view.fighters, hushed=adding)
    if not view.boards:
        _referee(canvas, view)
    sets.corners(canvas, view.fighters)
    if view.banner:
        confetti(canvas, view.banner.since)
    draw_corners(canvas, view)
    if view.banner:
        _banner(canvas, view.banner)
        return
    if view.boards:
        _counting(canvas, view)
        return
    canvas.text(canvas.caps(view.title), MIDDLE, 73, colour=MUTED, width=BOARD_WIDTH)
    if view.throw.faces:
        _tag(canvas, _("Round {number}", number=view.round), CREAM)
        draw_sum(canvas, view.throw, view.operation, view.target)
    else:
        _round_card(canvas, view)
    draw_prompt(canvas, view.prompt, view.advice)


@reusable
def _tag(canvas: Canvas, words: Text, colour: Colour) -> None:
    canvas.box(MIDDLE - 108, 8, 216, 46, colour, INK, 16)
    canvas.text(canvas.caps(words), MIDDLE, 31, 32, INK, width=200)


def _counting(canvas: Canvas, view: RingView) -> None:
    board = board_now(view.boards, canvas.time)
    seat = view.corners[board.seat].seat
    area = MIDDLE - BOARD_WIDTH / 2, COUNTING_TOP, BOARD_WIDTH, COUNTING_HEIGHT
    draw_counting(canvas, board.counting, *area, SEATS[seat.look])
    if len(view.boards) > 1:
        _tag(canvas, seat.short, SEATS[seat.look])
    else:
        _tag(canvas, _("Round {number}", number=view.round), CREAM)
    if view.corners[board.seat].out:
        draw_prompt(canvas, view.prompt, None, top=AT_THEIR_FEET)


@reusable
def _referee(canvas: Canvas, view: RingView) -> None:
    """He counts over whoever has least time left, and points to the floor at a knockout."""
    time = canvas.time
    counts = [
        (left, corner.seat.side, corner.countdown)
        for corner in view.corners
        if (left := time.seconds_left(corner.countdown, 1.0 if time.calm else 0.5))
    ]
    floored = [side for side, f in enumerate(view.fighters) if time.acting(f).move is Move.DOWN]
    if counts:
        left, side, countdown = min(counts)
        pose = poses.POINT_AT if left % 1 else poses.POINT_UP
        sets.referee(canvas, pose, 1 if side else -1)
        canvas.art(load("props/bubble"), MIDDLE, 396)
        countdown_ring(canvas, countdown, MIDDLE, 353, 31)  # a bare number might pass for the sum
    elif floored:
        sets.referee(canvas, poses.POINT_AT.looking("gasp"), 1 if floored[0] else -1)
    else:
        sets.referee(canvas)


@reusable
def _round_card(canvas: Canvas, view: RingView) -> None:
    ringing = canvas.time.progress(view.round_since, 1.0)
    swing = 30 * (1 - ringing) * sin(ringing * 6 * pi)
    top = BOARD_TOP + drop_in(canvas, view.round_since, 20)
    canvas.box(MIDDLE - 250, top, 500, BOARD_HEIGHT, CREAM, INK, 26, 6)
    canvas.moving(load("props/bell"), MIDDLE - 176, top + 76, 0.9, angle=swing)
    canvas.text(_("ROUND"), MIDDLE + 4, top + 72, 64, INK, width=230)
    canvas.text(str(view.round), MIDDLE + 182, top + 72, 120, INK, width=110)
    canvas.text(canvas.caps(operation_of(view.operation).name), MIDDLE, top + 142, 28, INK)


@reusable
def _banner(canvas: Canvas, banner: PageView) -> None:
    y = 146 - drop_in(canvas, banner.since, 40)
    canvas.art(load("props/burst"), MIDDLE, y, 0.9)
    headline(canvas, banner.title, y, 84, width=450)
    canvas.box(MIDDLE - BOARD_WIDTH / 2, 250, BOARD_WIDTH, 12 + 38 * len(banner.rows), INK)
    for number, row in enumerate(banner.rows):
        colour = GOLD if row.highlight else CREAM
        canvas.text(row.text, MIDDLE, 275 + 38 * number, 32, colour, BODY, width=BOARD_WIDTH - 16)
