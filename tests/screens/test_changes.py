"""In software only what has changed is drawn, and no pixel may show that."""

from itertools import islice
from random import Random

import pytest
from pygame import Rect

from kiosk.bench.filming import GAMES, Filmed
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.hdmi.shapes import Disc
from kiosk.hal.changes import changed_area
from kiosk.hal.glass import Glass, restart_video, stop_video
from kiosk.hal.stamps import Clip, Copy, Fill

SIZE = (320, 240)
WHOLE = Rect((0, 0), SIZE)
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def comparing():
    """Gives a function that draws a frame both in part and in full, and compares the two."""

    def make(size, rotate=0):
        in_part, in_full = Glass(size, rotate), Glass(size, rotate)

        def looks_the_same(*frame):
            in_full.forget_frame()
            for glass in (in_part, in_full):
                glass.show(*frame)
            return in_part.photograph().get_buffer().raw == in_full.photograph().get_buffer().raw

        return looks_the_same

    restart_video("dummy")
    yield make
    stop_video()


def any_stamp(luck):
    def area(longest):
        corner = luck.randrange(-20, 300), luck.randrange(-20, 220)
        return *corner, luck.randrange(1, longest), luck.randrange(1, longest)

    colour, disc = tuple(luck.randbytes(3)), Disc(luck.randrange(5, 30), RED, BLUE, 3)
    angle, flip = luck.choice((0, 90, 360, luck.uniform(-180, 180))), luck.random() < 0.5
    return luck.choice(
        (
            Fill(colour, (area(80), area(20))),
            Clip(luck.choice((None, None, area(300)))),
            Copy(disc, (*area(2)[:2], *disc.size), tint=(*colour, 200)),
            Copy(disc, area(90)),
            Copy(disc, area(90), part=(2, 1, 7, 8)),
            Copy(disc, area(90), angle, luck.choice((None, (0, 0), (-30, 50))), flip),
        )
    )


@pytest.mark.parametrize(("rotate", "inset"), [(0, False), (0, True), (90, False)])
def test_any_change_to_any_stamps_looks_as_if_all_were_drawn(comparing, rotate, inset):
    luck, looks_the_same = Random(1), comparing(SIZE, rotate)
    stamps = [any_stamp(luck) for _ in range(30)]
    for _ in range(500):
        moved = stamps.pop(luck.randrange(30))
        stamps.insert(luck.randrange(30), moved if luck.random() < 0.1 else any_stamp(luck))
        inside = (40, 30, 200, 180), (200, 180), stamps[:20]
        assert looks_the_same(*((stamps[20:], inside) if inset else (stamps,)))


def test_a_game_looks_as_if_every_frame_were_drawn_in_full(comparing, data):
    grid, looks_the_same = Grid((640, 360), 0), comparing((640, 360))
    with Filmed(data, seed=1) as cabinet:
        for picture, now in islice(cabinet.film(GAMES[0], 10), 200):
            assert looks_the_same(lay_out(picture, now, grid).stamps), now


def test_only_the_place_that_a_stamp_has_left_and_the_one_that_it_has_come_to_are_drawn():
    def frame(x):
        return [(WHOLE, [Fill(BLUE, ((0, 0, *SIZE),)), Fill(RED, ((x, 10, 5, 5),))])]

    assert changed_area(frame(10), frame(20)) == (10, 10, 15, 5)
    assert changed_area(frame(10), frame(10)).size == (0, 0)
    assert changed_area([], frame(10)) is None
