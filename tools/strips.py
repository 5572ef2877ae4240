"""`python -m tools.strips DIR` saves a sheet of the cast, and a strip of frames of every move."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from kiosk.display.acting import PUNCH_LANDS, Act, Fighter, Move
from kiosk.display.hdmi import poses, sets
from kiosk.display.hdmi.boxers import Mark, stand
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.moves import ROUTINES
from kiosk.display.hdmi.rig import BUILDS
from kiosk.display.timeline import Timeline
from kiosk.display.views import Pattern, Picture
from kiosk.hal.glass import photograph

FRAMES = 10
#: The part of the ring that the boxers move in, on a screen of this size.
SCREEN, CROP = (640, 360), (130, 130, 380, 205)
#: What the rival does about a move, and how much later.
REPLIES = {
    Move.PUNCH: Act(Move.REEL, PUNCH_LANDS),
    Move.TOUCH_GLOVES: Act(Move.TOUCH_GLOVES, 0),
    Move.WALK_ON: Act(Move.WALK_ON, 0),
}
SHOWN_OFF = (poses.GUARD, poses.HOORAY, poses.EASY, poses.POKE, poses.PRESENT, poses.PONDER)


def painted(grid: Grid, now: float, draw: Callable[[Canvas], None]) -> Surface:
    canvas = Canvas(grid, Timeline(Picture(Pattern.BLACK), now))
    draw(canvas)
    return photograph(canvas.stamps, grid.size)


def cast_sheet() -> Surface:
    def draw(canvas: Canvas) -> None:
        canvas.band((0x3A, 0x30, 0x7E))
        for place, boxer in enumerate(BUILDS):
            row, column = divmod(place, 5)
            x, y = 128 + 256 * column, 204 + 238 * row
            stand(canvas, boxer, place % 6, SHOWN_OFF[place % len(SHOWN_OFF)], Mark(x, y, 0.53))
            canvas.text(boxer, x, y + 19, 24)

    return painted(Grid((1280, 720)), 0, draw)


def fight(fighters: Sequence[Fighter], canvas: Canvas) -> None:
    sets.ring(canvas, fighters)
    sets.corners(canvas, fighters)


def strip(move: Move) -> Surface:
    """From the start of a move to a little past its end, in two rows."""
    before = Act(Move.DOWN if move is Move.GET_UP else Move.READY)
    reply = (REPLIES[move],) if move in REPLIES else ()
    fighters = (
        Fighter("cap", 0, (before, Act(move, 0))),
        Fighter("viking", 1, (Act(Move.READY), *reply)),
    )
    routine = ROUTINES[move]
    seconds = routine.keys[-1][0] + (2 * routine.step if routine.loop else 0.05)
    width, height = CROP[2:]
    sheet = Surface((width * FRAMES // 2, 2 * height))
    for frame in range(FRAMES):
        picture = painted(Grid(SCREEN), seconds * frame / (FRAMES - 1), partial(fight, fighters))
        row, column = divmod(frame, FRAMES // 2)
        sheet.blit(picture, (width * column, height * row), CROP)
    return sheet


def save_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(cast_sheet(), str(folder / "cast.png"))
    for move in Move:
        pygame.image.save(strip(move), str(folder / f"{move.name.lower()}.png"))


if __name__ == "__main__":
    save_all(Path(sys.argv[1]))
