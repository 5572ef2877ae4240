"""`python -m tools.strips DIR` saves sheets of the cast and gear, and a strip of every move."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from kiosk.club.seats import BOXERS
from kiosk.club.wardrobe import GEAR, RIVAL_LOOKS, costume
from kiosk.display.acting import PUNCH_LANDS, Act, Fighter, Move
from kiosk.display.hdmi import poses, sets
from kiosk.display.hdmi.boxers import Mark, stand
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.moves import ROUTINES
from kiosk.display.hdmi.rig import BUILDS, gear_picture
from kiosk.display.oled import poses as small_poses
from kiosk.display.oled import puppet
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
        for place, boxer in enumerate(name for name in BUILDS if name not in RIVAL_LOOKS):
            row, column = divmod(place, 5)
            x, y = 128 + 256 * column, 204 + 238 * row
            stand(canvas, boxer, place % 6, SHOWN_OFF[place % len(SHOWN_OFF)], Mark(x, y, 0.53))
            canvas.text(boxer, x, y + 19, 24)

    return painted(Grid((1280, 720)), 0, draw)


def career_sheet(draw_one: Callable[[Canvas, int, Mark], None]) -> Surface:
    """Something for each gym, seven to a row."""

    def draw(canvas: Canvas) -> None:
        canvas.band((0x3A, 0x30, 0x7E))
        for gym in range(len(GEAR)):
            draw_one(canvas, gym, Mark(100 + 180 * (gym % 7), 204 + 238 * (gym // 7), 0.45))

    return painted(Grid((1920, 1080)), 0, draw)


def rival(canvas: Canvas, gym: int, mark: Mark) -> None:
    stand(canvas, RIVAL_LOOKS[gym], gym % 6, poses.GUARD, mark)
    canvas.text(RIVAL_LOOKS[gym], mark.x, mark.y + 19, 24)


def dressed_for(gym: int) -> str:
    return costume(BOXERS[gym % len(BOXERS)], list(GEAR)[: gym + 1])


def winner(canvas: Canvas, gym: int, mark: Mark) -> None:
    stand(canvas, dressed_for(gym), gym % 6, SHOWN_OFF[gym % len(SHOWN_OFF)], mark)


def prize(canvas: Canvas, gym: int, mark: Mark) -> None:
    canvas.art(gear_picture(list(GEAR)[gym]).at(size=0.75), mark.x, mark.y - 90)
    canvas.text(list(GEAR)[gym], mark.x, mark.y + 19, 24)


def oled_sheet() -> Surface:
    """The rivals, and then a boxer after each title, enlarged."""
    sheet = Surface((7 * 40, 6 * 30))
    for place, boxer in enumerate((*RIVAL_LOOKS, *map(dressed_for, range(len(GEAR))))):
        drawn = puppet.figure(boxer, small_poses.GUARD, False, False)
        picture = pygame.image.frombuffer(drawn.tobytes(), drawn.size, "RGBA")
        sheet.blit(picture, (40 * (place % 7) - 20, 30 * (place // 7) - 4))
    return pygame.transform.scale(sheet, (5 * sheet.get_width(), 5 * sheet.get_height()))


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
    for name, draw_one in (("rivals", rival), ("worn", winner), ("gear", prize)):
        pygame.image.save(career_sheet(draw_one), str(folder / f"{name}.png"))
    pygame.image.save(oled_sheet(), str(folder / "oled.png"))
    for move in Move:
        pygame.image.save(strip(move), str(folder / f"{move.name.lower()}.png"))


if __name__ == "__main__":
    save_all(Path(sys.argv[1]))
