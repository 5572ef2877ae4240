"""Putting boxers on the canvas, with the stars and the sweat that go with their moves."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from kiosk.display.acting import WALK_SECONDS, Act, Fighter, Move
from kiosk.display.hdmi import limbs, rig
from kiosk.display.hdmi.canvas import WIDTH, Canvas, reusable
from kiosk.display.hdmi.cels import Cel, cel
from kiosk.display.hdmi.moves import pose_of
from kiosk.display.hdmi.poses import Pose
from kiosk.display.hdmi.svg import FOLDER, Art, load
from kiosk.display.timeline import hop

#: How far apart two boxers of size 1 stand, for a punch to land and for their gloves to touch.
REACH = 400
POW_SECONDS = 0.2
#: A table hides this much of a boxer of size 1 who sits at it.
UNDER_THE_TABLE = 92
#: Legs are a third of a boxer's stamps. At a table they are left out until it jumps so many units.
LEGS_SHOW_FROM = 2
#: The size of a boxer in the ring. The sprites that all boxers share are made at this, and the GPU
#: shrinks them for a smaller one. It does that well down to half.
FULL_SIZE = 0.84
PROPS = ("kit/shadow", "kit/stool", "props/pow", "props/star", "props/sweat")


class Mark(NamedTuple):
    """Where a boxer stands. `y` is the floor or, for one who is seated, the table's edge."""

    x: float
    y: float
    size: float
    #: 1 is to the right, and -1 to the left.
    facing: int = 1
    seated: bool = False


def perform(canvas: Canvas, *cast: tuple[Fighter, Mark]) -> None:
    """Whoever is punching is drawn last, so that the glove lands on the rival and not behind."""
    canvas.expect(shared_sprites, canvas.grid.scale)
    playing = [(canvas.time.acting(fighter), fighter, mark) for fighter, mark in cast]
    for act, fighter, mark in sorted(playing, key=lambda role: role[0].move is Move.PUNCH):
        _act_out(canvas, fighter, act, mark)
    for act, _, mark in playing:
        if act.move in (Move.REEL, Move.DOWN):
            flash(canvas, mark, 84, -200, canvas.time.progress(act.since, POW_SECONDS))


@lru_cache(maxsize=1)
def shared_sprites(scale: float) -> list[Cel]:
    """All that any boxer may need at any moment, besides its own outfit."""
    faces = [f"faces/{file.stem}" for file in sorted(FOLDER.glob("faces/*.svg"))]
    arts = [*map(load, (*faces, *PROPS)), *limbs.every_hose()]
    return [cel(art, FULL_SIZE * scale) for art in arts]


@reusable
def _act_out(canvas: Canvas, fighter: Fighter, act: Act, mark: Mark) -> None:
    pose = pose_of(fighter, act, canvas.time)
    if act.move is Move.WALK_ON:
        wings = -200 if mark.facing > 0 else WIDTH + 200
        to_go = (1 - canvas.time.progress(act.since, WALK_SECONDS - 0.1)) ** 1.5
        mark = mark._replace(x=mark.x + (wings - mark.x) * to_go)
    if act.move is Move.SIT:
        beside(canvas, mark, load("kit/stool"), -28, -4)
    stand(canvas, fighter.boxer, fighter.look, pose, mark)
    _trimmings(canvas, act, pose, mark)


def stand(canvas: Canvas, boxer: str, look: int, pose: Pose, mark: Mark) -> None:
    shows_legs = not mark.seated or pose.body[1] < -LEGS_SHOW_FROM
    legs, trunk, front = rig.figure(boxer, look, pose, mark.facing, shows_legs)
    if mark.seated:
        canvas.expect(_boot, boxer, look, mark.size * canvas.grid.scale)
        canvas.hide_below(mark.y)
        _put(canvas, mark, legs + trunk)
        canvas.hide_below(None)
        _put(canvas, mark, front)
    else:
        beside(canvas, mark, load("kit/shadow"), pose.body[0], -2)
        _put(canvas, mark, legs + trunk + front)


def _boot(boxer: str, look: int, scale: float) -> list[Cel]:
    return [cel(rig.outfit(boxer, look).boot, scale)]


def beside(
    canvas: Canvas, mark: Mark, art: Art, x: float, y: float, size: float = 1, opacity: float = 1
) -> None:
    """Draw a prop at a place that is given as a boxer's own parts are."""
    _put(canvas, mark, [rig.Part(art, mark.facing * x, y, size, size, 0)], opacity)


def flash(canvas: Canvas, mark: Mark, x: float, y: float, progress: float, size: float = 1) -> None:
    """The flash of a blow, which swells and shrinks again."""
    if progress < 1:
        beside(canvas, mark, load("props/pow"), x, y, size * (0.6 + 0.45 * hop(progress)))


def _put(canvas: Canvas, mark: Mark, parts: Iterable[rig.Part], opacity: float = 1) -> None:
    grid, size, (x, y) = canvas.grid, mark.size, canvas.grid.point(mark.x, mark.y)
    unit = size * grid.scale
    y += unit * UNDER_THE_TABLE * mark.seated
    for part in parts:
        made_at = size if part.own else FULL_SIZE
        sprite, zoom = cel(part.art, made_at * grid.scale), size / made_at
        spot = x + unit * part.x, y + unit * part.y
        canvas.stamps.append(
            sprite.bent(*spot, zoom * part.wide, zoom * part.tall, part.angle, opacity)
        )


def _trimmings(canvas: Canvas, act: Act, pose: Pose, mark: Mark) -> None:
    x, y, _ = pose.body
    if pose.face in ("dizzy", "out"):
        # In step with the swaying, and slowly, since the dice may still be being added.
        turn = 0 if canvas.time.calm else canvas.time.beat(0.25)
        for star in range(3):
            angle = tau * (turn / 12 + star / 3)
            across, down = x + 88 * cos(angle), y - 305 + 20 * sin(angle)
            beside(canvas, mark, load("props/star"), across, down, 0.8)
    elif act.move in (Move.STUMBLE, Move.SLUMP, Move.SIT):
        beside(canvas, mark, load("props/sweat"), x + 104, y - 232)
