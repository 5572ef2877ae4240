"""Where things stand in the ring and at the card table, and the ring's crowd and referee."""

from collections.abc import Sequence
from math import ceil

from kiosk.club.seats import REFEREE
from kiosk.display.acting import Fighter, Move
from kiosk.display.hdmi import poses
from kiosk.display.hdmi.boxers import FULL_SIZE, REACH, Mark, perform, stand
from kiosk.display.hdmi.canvas import MIDDLE, WIDTH, Canvas, reusable
from kiosk.display.hdmi.cels import cel
from kiosk.display.hdmi.parts import spread
from kiosk.display.hdmi.svg import load
from kiosk.display.views import Theme

#: These follow the pictures in `art/scenes` and `art/crowd`.
BARRIER, MAT, TABLE_EDGE = 386, 646, 232
CROWD_WIDTH, CROWD_HEIGHT = 320, 140
CROWDS = ("seated", "cheering-1", "cheering-2")
#: In the ring, at the table, and there when room is short.
BOXER_SIZE, SEATED_SIZE, CROWDED_SIZE = FULL_SIZE, 0.7, 0.45
#: How long the crowd is on its feet for each move that excites it.
APPLAUSE = {Move.WALK_ON: 1.5, Move.REEL: 0.75, Move.DOWN: 4.0, Move.CHEER: 4.0}


def ring(canvas: Canvas, fighters: Sequence[Fighter] = (), hushed: bool = False) -> None:
    """The ring and its crowd, which is `hushed` while somebody is adding."""
    canvas.backdrop(Theme.RING)
    _crowd(canvas, () if hushed or canvas.time.calm else fighters)


@reusable
def _crowd(canvas: Canvas, fighters: Sequence[Fighter]) -> None:
    time, grid, acts = canvas.time, canvas.grid, map(canvas.time.acting, fighters)
    excited = any(time.is_before(act.since + APPLAUSE.get(act.move, 0)) for act in acts)
    seated, *cheering = crowds = [load(f"crowd/{name}") for name in CROWDS]
    art = cheering[time.beat(0.25) % 2] if excited else seated
    canvas.expect(lambda: (cel(crowd, grid.scale) for crowd in crowds))
    margin = ceil(grid.left / grid.scale / CROWD_WIDTH)
    canvas.hide_below(BARRIER)
    for block in range(-margin, WIDTH // CROWD_WIDTH + margin + 1):
        canvas.art(art, block * CROWD_WIDTH, BARRIER, offset=(0, -CROWD_HEIGHT))
    canvas.hide_below(None)


def corners(canvas: Canvas, fighters: Sequence[Fighter]) -> None:
    """The left corner's boxer and the right's, face to face."""
    places = spread(len(fighters), MIDDLE, REACH * BOXER_SIZE)
    marks = (Mark(x, MAT, BOXER_SIZE, 1 if x <= MIDDLE else -1) for x in places)
    perform(canvas, *zip(fighters, marks, strict=True))


@reusable
def referee(canvas: Canvas, pose: poses.Pose = poses.EASY, facing: int = 1) -> None:
    stand(canvas, REFEREE, 0, pose, Mark(MIDDLE, 530, 0.48, facing))


def round_the_table(canvas: Canvas, fighters: Sequence[Fighter], size: float = SEATED_SIZE) -> None:
    """Along the far edge, each turned towards the middle."""
    places = spread(len(fighters), MIDDLE, min(REACH * size, 1140 / max(1, len(fighters))))
    marks = (Mark(x, TABLE_EDGE, size, 1 if x <= MIDDLE else -1, seated=True) for x in places)
    perform(canvas, *zip(fighters, marks, strict=True))
