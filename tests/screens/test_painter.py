"""Frames for a real screen: whole, made off the drawing thread, and only when something changes."""

import os
import threading
import weakref
import zlib
from contextlib import closing
from itertools import chain, cycle, islice
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest
from msgspec.structs import replace

from kiosk.bench.filming import GAMES, MORE_GAMES, Filmed
from kiosk.config.schema import Hdmi
from kiosk.display.hdmi import lettering, packing, painter, rig, sets, shapes, stock, supply
from kiosk.display.hdmi.cels import Cel, backdrop
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.packing import Packed
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.hdmi.workshop import WAITING_BYTES, Workshop
from kiosk.display.views import MenuView
from kiosk.hal.glass import stop_video
from kiosk.hal.monitor import Monitor
from kiosk.hal.stamps import sprites_in
from kiosk.hal.textures import bytes_of
from kiosk.loop import lateness, screens
from kiosk.loop.screens import MainScreen
from tests import gallery
from tests.playing import enter, eventually, roll, start

SIZE = (480, 270)
GRID = Grid(SIZE)


class Watched(Monitor):
    """A screen with no textures yet, which notes each frame."""

    def __init__(self):
        self.frames, self.steps_down, self.plugged = [], 0, True
        super().__init__(Hdmi(), "dummy", SIZE, lambda: self.plugged)
        stop_video()
        self.check()

    def present(self, stamps, targets):
        assert self.glass.textures.lacking(sprites_in(stamps)) == []
        self.frames.append(stamps)
        self.glass.textures.frame += 1

    def step_down(self):
        self.steps_down += 1


@pytest.fixture
def monitor():
    return Watched()


@pytest.fixture
def screen(monitor):
    with closing(MainScreen(monitor, 0)) as screen:
        yield screen


def catch_up(screen, picture, now):
    assert eventually(lambda: (screen.show(picture, now), not screen.is_behind)[1], pause=0.001)


def settle(screen, picture, now):
    """Until what the picture expects has come too."""
    assert eventually(lambda: (screen.show(picture, now), screen.due > now)[1], pause=0.001)


def orders(monkeypatch):
    """A list of the sprites that the drawing thread asks to have at once, from now on."""
    ordered, make_now = [], Workshop.make_now
    monkeypatch.setattr(Workshop, "make_now", lambda *it: ordered.append(it[1]) or make_now(*it))
    return ordered


@pytest.fixture
def slow_art(monkeypatch):
    """While `go` is clear, no art is finished."""
    slow, make = SimpleNamespace(go=threading.Event()), Cel.make
    monkeypatch.setattr(Cel, "make", lambda cel: slow.go.wait() and make(cel))
    slow.go.set()
    yield slow
    slow.go.set()


@pytest.mark.parametrize("game", GAMES + MORE_GAMES)
def test_frames_that_reuse_parts_are_those_of_a_fresh_layout(tmp_path, screen, monitor, game):
    with Filmed(tmp_path, seed=1) as cab:
        for picture, now in islice(cab.film(game, 15), 450):
            catch_up(screen, picture, now)
            assert monitor.frames[-1] == lay_out(picture, now, GRID).stamps


@pytest.mark.parametrize("walk", gallery.WALKS[:22])
def test_and_so_on_every_screen(walk):
    for name, picture, now in gallery.shots(walk):
        first = lay_out(picture, now - 0.7, GRID)
        for time in (now - 0.5, now, now + 3.3):
            reusing, fresh = lay_out(picture, time, GRID, first), lay_out(picture, time, GRID)
            for what in ("stamps", "labels", "targets"):
                assert getattr(reusing, what) == getattr(fresh, what), name
            assert reusing.time.next_change == pytest.approx(fresh.time.next_change), name


def test_the_drawing_thread_makes_no_sprite(tmp_path, screen, monkeypatch):
    makers = set()
    for kind in (Cel, lettering.TextLine, lettering.Outline, shapes.Disc):

        def noted(sprite, make=kind.make):
            makers.add(threading.current_thread())
            return make(sprite)

        monkeypatch.setattr(kind, "make", noted)
    with Filmed(tmp_path, seed=1) as cab:
        for frame in islice(cab.film(GAMES[1], 10), 150):
            catch_up(screen, *frame)
    assert makers and threading.current_thread() not in makers


def test_no_sprite_has_padded_rows_for_the_drawing_thread_to_close_up():
    frames = (lay_out(picture, now, GRID) for _, picture, now in gallery.shots(gallery.winning))
    sprites = {sprite for frame in frames for sprite in sprites_in(frame.stamps)}
    assert set(map(type, sprites)) == {Cel, lettering.TextLine, lettering.Outline, shapes.Disc}
    for sprite in sprites:
        pixels = sprite.make()
        assert pixels.get_pitch() == 4 * pixels.get_width(), sprite


@pytest.mark.parametrize("walk", gallery.WALKS)
def test_a_frame_is_freed_without_waiting_for_the_garbage_collector(walk):
    for name, picture, now in gallery.shots(walk):
        frame = weakref.ref(lay_out(picture, now, GRID))
        assert frame() is None, name


def test_the_last_picture_goes_on_moving_until_the_next_is_whole(cab, screen, monitor, slow_art):
    start(cab, *GAMES[0])
    ring, now = cab.backstage.picture(), cab.now + 2
    settle(screen, ring, now)
    slow_art.go.clear()
    _name, award, _ = next(s for s in gallery.shots(gallery.winning) if "award" in s[0])
    for later in (0.3, 0.6, 0.9):
        assert screen.show(award, now + later) and screen.is_behind
        assert monitor.frames[-1] == lay_out(ring, now + later, GRID).stamps
    slow_art.go.set()
    catch_up(screen, award, now + 1)
    assert monitor.frames[-1] == lay_out(award, now + 1, GRID).stamps


def test_a_first_frame_is_uploaded_over_several_refreshes(cab, screen, monitor, monkeypatch):
    monkeypatch.setattr(supply, "NEEDED_BYTES", 200_000)
    textures, uploads = monitor.glass.textures, []

    def show():
        before = textures.bytes_uploaded
        screen.show(cab.backstage.picture(), cab.now)
        uploads.append(textures.bytes_uploaded - before)
        return monitor.frames

    assert eventually(show, pause=0.001)
    assert max(uploads) < 200_000 + 2 * 4 * SIZE[0] * SIZE[1] / 8 < sum(uploads)


def test_a_new_scene_is_ordered_a_part_at_a_time(cab, screen, monitor, slow_art, monkeypatch):
    monkeypatch.setattr(supply, "ON_ORDER_BYTES", 5 * supply.OVERHEAD)
    monkeypatch.setattr(supply, "NEEDED_BYTES", 5 * supply.OVERHEAD)
    ordered = orders(monkeypatch)
    lay_out(cab.backstage.picture(), cab.now, GRID).expected_sprites()  # which measures some art
    slow_art.go.clear()
    assert eventually(lambda: (screen.show(cab.backstage.picture(), cab.now), ordered)[1])
    screen.show(cab.backstage.picture(), cab.now)
    at_first = len(ordered)
    slow_art.go.set()
    catch_up(screen, cab.backstage.picture(), cab.now)
    assert at_first <= 5 and len(ordered) == len(set(sprites_in(monitor.frames[-1]))) > 20


def test_a_picture_that_only_has_new_words_comes_with_them(cab, screen, monitor, monkeypatch):
    """Ordering them afterwards would make it a frame later on a slow machine."""
    start(cab, *GAMES[2])
    catch_up(screen, cab.backstage.picture(), cab.now)
    ordered, before = orders(monkeypatch), set(monitor.glass.textures.kept)
    catch_up(screen, replace(cab.backstage.picture(), alert="Some new words"), cab.now)
    assert set(sprites_in(monitor.frames[-1])) - before and not ordered


def test_what_a_picture_expects_is_ordered_just_after_its_first_frame(cab, screen, monkeypatch):
    ordered, make_soon = [], Workshop.make_soon
    monkeypatch.setattr(Workshop, "make_soon", lambda *it: ordered.append(it[1]) or make_soon(*it))
    start(cab, *GAMES[2])
    catch_up(screen, cab.backstage.picture(), cab.now)
    assert not ordered and screen.due == cab.now
    assert not screen.show(cab.backstage.picture(), cab.now) and ordered


def test_and_even_if_every_frame_has_a_new_picture(cab, screen, monitor, monkeypatch):
    monkeypatch.setattr(supply, "LONGEST_WAIT", 5)
    start(cab, *GAMES[2])
    picture, now = cab.backstage.picture(), cab.now
    pictures = cycle(replace(picture, alert=alert) for alert in "AB")
    expected = lay_out(picture, now, GRID).expected_sprites()

    def all_have_come():
        screen.show(next(pictures), now)
        return all(sprite in monitor.glass.textures.kept for sprite in expected)

    assert expected and eventually(all_have_come, pause=0.001)


def test_a_picture_that_was_taken_back_before_it_was_ready_is_never_shown(
    cab, screen, monitor, slow_art, monkeypatch
):
    menu, now = replace(cab.backstage.picture(), reduced_motion=True), cab.now
    settle(screen, menu, now)
    cab.choose("Main Event")
    slow_art.go.clear()
    assert not screen.show(cab.backstage.picture(), now)
    screen.show(menu, now)
    slow_art.go.set()
    monkeypatch.setattr(supply, "LONGEST_WAIT", 5)
    for _ in range(20):
        screen.show(menu, now)
    assert monitor.frames == [lay_out(menu, now, GRID).stamps]


@pytest.mark.parametrize("calm", [True, False])
def test_a_late_picture_is_laid_out_again_only_if_it_has_moved(
    cab, screen, monitor, slow_art, monkeypatch, calm
):
    cab.tap("right")
    picture, now = replace(cab.backstage.picture(), reduced_motion=calm), cab.now
    monkeypatch.setattr(painter, "lay_out", layouts := Mock(wraps=lay_out))
    slow_art.go.clear()
    assert not screen.show(picture, now)
    slow_art.go.set()
    catch_up(screen, picture, now + 0.02)
    assert (layouts.call_count == 1) == calm
    assert monitor.frames[-1] == lay_out(picture, now + 0.02, GRID).stamps


def test_a_new_scene_closes_the_fonts_of_the_last(cab, screen):
    font = weakref.ref(lettering.font(lettering.BODY, 7))
    catch_up(screen, cab.backstage.picture(), cab.now)
    assert font() is None


def test_room_is_made_for_expected_art_before_it_is_made(monitor, slow_art):
    textures = monitor.glass.textures
    for radius in range(60, 70):
        textures.upload(disc := shapes.Disc(radius, (1, 2, 3), None, 0), disc.make())
    textures.frame, textures.limit = textures.frame + 2, textures.bytes
    strips = sprites_in(backdrop("map", GRID))[: supply.AT_ONCE]
    slow_art.go.clear()
    with closing(Workshop()) as workshop:
        (supplier := supply.Supply(textures, workshop)).expect(strips)
        supplier.upload_expected()
        slow_art.go.set()
    assert textures.bytes + sum(map(bytes_of, strips)) <= textures.limit


@pytest.mark.parametrize("game", GAMES + MORE_GAMES[:1])
def test_in_play_no_art_is_first_asked_for_in_the_frame_that_shows_it(tmp_path, game):
    """New words are quick to make, and a new picture is rehearsed. Its later frames are not."""
    known, shown, surprises = set(), None, set()
    with Filmed(tmp_path, seed=1) as cab:
        for picture, now in islice(cab.film(game, 20), 900):
            canvas = lay_out(picture, now, GRID)
            art = {sprite for sprite in sprites_in(canvas.stamps) if isinstance(sprite, Cel)}
            if picture == shown:
                surprises |= art - known
            else:
                known.update(canvas.expected_sprites())
            known, shown = known | art, picture
    # Such as the hand that points at a button, or another coin on a pile.
    assert len(surprises) <= 6 and all(max(cel.window[2:]) < 60 for cel in surprises)


def test_the_boots_of_a_boxer_who_leaps_from_the_table_have_been_expected(cab):
    def art(picture, now):
        return {it for it in sprites_in(lay_out(picture, now, GRID).stamps) if isinstance(it, Cel)}

    start(cab, *GAMES[2])
    roll(cab, 1, 1, 1, 5, 5, 3)
    enter(cab)
    banked = cab.backstage.picture()
    first = art(banked, cab.now)
    later = set().union(*(art(banked, cab.now + frame / 60) for frame in range(40))) - first
    assert rig.outfit(banked.view.seats[0].fighter.boxer, 0).boot in {cel.art for cel in later}
    assert later <= set(lay_out(banked, cab.now, GRID).expected_sprites())


@pytest.mark.parametrize(
    "game",
    [*GAMES, ("Training", "Addition"), ("Main Event", "Addition", "vs Computer"), ("Language",)],
)
def test_the_cards_on_the_way_to_a_game_are_in_stock(cab, game):
    stocked = set(stock.stock(GRID))
    for label in game:
        cab.choose(label)
        if isinstance(view := cab.backstage.picture().view, MenuView):
            sprites = sprites_in(lay_out(cab.backstage.picture(), cab.now, GRID).stamps)
            assert {s for s in sprites if isinstance(s, Cel)} <= stocked, view.title


def test_a_cel_comes_back_from_its_packing_as_it_was():
    for sprite in islice(stock.stock(GRID), 20):
        made = sprite.make()
        back = Packed.of(made).unpack()
        assert pygame.image.tostring(back, "RGBA") == pygame.image.tostring(made, "RGBA")
        assert back.get_masks() == made.get_masks()


def test_the_main_menus_art_is_all_in_stock(cab):
    sprites = sprites_in(lay_out(cab.backstage.picture(), cab.now, GRID).stamps)
    assert {sprite for sprite in sprites if isinstance(sprite, Cel)} <= set(stock.stock(GRID))


class TestKeepingTheStock:
    @pytest.fixture
    def cels(self):
        return list(dict.fromkeys(islice(stock.stock(GRID), 20)))

    @pytest.fixture
    def made(self, monkeypatch):
        made, make = [], Cel.make
        monkeypatch.setattr(Cel, "make", lambda cel: made.append(cel) or make(cel))
        return made

    def start(self, folder, cels):
        """Ask for these, stock them, and stop. Gives their pixels."""
        done = threading.Event()
        with closing(Workshop(folder)) as workshop:
            surfaces = [workshop.make_now(cel).result() for cel in cels]
            workshop.stock_up(chain(cels, iter(done.set, None)))
            assert done.wait(30)
        return [pygame.image.tostring(surface, "RGBA") for surface in surfaces]

    def test_the_second_start_makes_nothing_and_writes_nothing(self, tmp_path, cels, made):
        first = self.start(tmp_path, cels)
        written = (tmp_path / packing.FILE_NAME).stat()
        made.clear()
        assert self.start(tmp_path, cels) == first and made == []
        assert (tmp_path / packing.FILE_NAME).stat().st_ino == written.st_ino

    def test_another_size_takes_its_place(self, tmp_path, cels):
        self.start(tmp_path, cels)
        smaller = list(islice(stock.stock(Grid((320, 180))), 3))
        self.start(tmp_path, smaller)
        assert list(packing.read(tmp_path / packing.FILE_NAME)) == [*map(packing.name_of, smaller)]

    @pytest.mark.parametrize(
        "spoil",
        [
            lambda content: b"",
            lambda content: content[: len(content) // 2],
            lambda content: content[:-99] + bytes([content[-99] ^ 1]) + content[-98:],
            lambda content: zlib.crc32(b"other").to_bytes(4) + b"other",
        ],
        ids=["empty", "cut short", "a flipped bit", "another format"],
    )
    def test_a_bad_file_is_made_again(self, tmp_path, cels, spoil):
        first, path = self.start(tmp_path, cels), tmp_path / packing.FILE_NAME
        path.write_bytes(spoil(path.read_bytes()))
        assert self.start(tmp_path, cels) == first
        assert list(packing.read(path)) == [*map(packing.name_of, cels)]

    def test_a_later_size_in_the_same_run_does_not(self, tmp_path, cels):
        with closing(Workshop(tmp_path)) as workshop:
            for wanted in (cels, cels[:3]):
                done = threading.Event()
                workshop.stock_up(chain(wanted, iter(done.set, None)))
                assert done.wait(30)
        assert len(packing.read(tmp_path / packing.FILE_NAME)) == len(cels)

    def test_a_draft_that_a_power_cut_left_is_cleared_away(self, tmp_path, cels):
        (tmp_path / f".{packing.FILE_NAME}.77.part").write_bytes(b"half")
        self.start(tmp_path, cels)
        assert [path.name for path in tmp_path.iterdir()] == [packing.FILE_NAME]

    def test_a_file_that_is_too_large_is_not_read(self, tmp_path, cels, monkeypatch):
        self.start(tmp_path, cels)
        monkeypatch.setattr(packing, "SIZE_LIMIT", 100)
        assert packing.read(tmp_path / packing.FILE_NAME) == {}

    @pytest.mark.skipif(os.name != "posix", reason="Windows has no such pipes")
    def test_a_pipe_in_its_place_is_not_waited_for(self, tmp_path, cels):
        os.mkfifo(path := tmp_path / packing.FILE_NAME)
        self.start(tmp_path, cels)
        assert len(packing.read(path)) == len(cels)

    def test_a_folder_that_cannot_be_written_costs_only_time(self, tmp_path, cels):
        assert self.start(tmp_path / "missing", cels) == self.start(tmp_path, cels)


def test_a_machine_with_no_time_to_pack_does_not_hoard_pixels():
    large = dict.fromkeys(islice(stock.stock(Grid((1920, 1080))), 30))
    cels, at_leisure = [cel for cel in large if not cel.opaque], threading.Event()
    assert sum(map(bytes_of, cels)) > 3 * WAITING_BYTES
    with closing(Workshop()) as workshop:
        workshop.stock_up(iter(at_leisure.wait, True))
        made = {cel: weakref.ref(workshop.make_now(cel).result()) for cel in cels}
        is_bounded = eventually(
            lambda: sum(bytes_of(cel) for cel in cels if made[cel]() is not None) <= WAITING_BYTES
        )
        at_leisure.set()
    assert is_bounded


def test_closing_does_not_wait_for_the_whole_stock():
    made, workshop = [], Workshop()

    def endless():
        while True:
            made.append(len(made))
            yield shapes.Disc(2, (1, 2, 3), None, made[-1])

    workshop.stock_up(endless())
    assert eventually(lambda: len(made) > 3)
    workshop.close()
    assert not any(thread.name.startswith("sprites") for thread in threading.enumerate())


@pytest.mark.logs_errors
def test_art_that_cannot_be_made_is_apologised_for_and_tried_again(
    cab, screen, monitor, monkeypatch
):
    wanted = sprites_in(lay_out(cab.backstage.picture(), cab.now, GRID).stamps)
    doomed = [next(sprite for sprite in wanted if isinstance(sprite, lettering.Outline))]
    make = lettering.Outline.make

    def failing(sprite):
        if sprite in doomed:
            raise pygame.error("out of memory")
        return make(sprite)

    monkeypatch.setattr(lettering.Outline, "make", failing)
    catch_up(screen, cab.backstage.picture(), cab.now)
    words = [s.words for s in sprites_in(monitor.frames[-1]) if isinstance(s, lettering.TextLine)]
    assert "CANNOT SHOW THIS" in words
    doomed.clear()
    cab.tap("right")
    catch_up(screen, cab.backstage.picture(), cab.now)
    assert monitor.frames[-1] == lay_out(cab.backstage.picture(), cab.now, GRID).stamps


@pytest.mark.logs_errors
def test_when_not_even_the_apology_can_be_drawn_no_frame_is_due(cab, screen, monkeypatch):
    monkeypatch.setattr(lettering.TextLine, "make", lambda line: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        catch_up(screen, cab.backstage.picture(), cab.now)
    assert not screen.is_behind and screen.due > cab.now


def test_a_picture_is_not_blamed_for_the_failure_of_the_last(
    cab, screen, monitor, slow_art, monkeypatch
):
    menu = cab.backstage.picture()
    start(cab, *GAMES[0])
    ring = cab.backstage.picture()
    catch_up(screen, ring, cab.now)
    slow_art.go.clear()
    monkeypatch.setattr(sets, "corners", lambda *_: 1 / 0)
    screen.show(replace(menu, overscan=3), cab.now + 1)
    slow_art.go.set()
    catch_up(screen, replace(menu, overscan=3), cab.now + 1)
    assert monitor.frames[-1] == lay_out(menu, cab.now + 1, Grid(SIZE, 3)).stamps


def test_a_screen_that_fails_is_opened_afresh_and_drawn_on_again(cab, monkeypatch):
    cab.advance(1)
    monitor = Monitor(Hdmi(), "offscreen", SIZE, lambda: True)
    monitor.check()
    if (first := monitor.glass) is None:
        pytest.skip("needs SDL's offscreen driver")
    monkeypatch.setattr(first, "show", Mock(side_effect=pygame.error("the GPU was reset")))
    with closing(monitor), closing(MainScreen(monitor, 0)) as screen:
        catch_up(screen, cab.backstage.picture(), cab.now)
        assert monitor.glass is None and not first.is_open
        monitor.check()
        catch_up(screen, cab.backstage.picture(), cab.now)
        assert monitor.glass.textures.kept


def test_a_screen_that_comes_back_gets_the_picture_again(cab, screen, monitor):
    cab.advance(1)
    settle(screen, cab.backstage.picture(), cab.now)
    monitor.plugged = False
    stop_video()
    monitor.check()
    assert not screen.show(cab.backstage.picture(), cab.now)
    monitor.plugged = True
    monitor.check()
    catch_up(screen, cab.backstage.picture(), cab.now)
    assert len(monitor.frames) == 2 and monitor.frames[0] == monitor.frames[1]


@pytest.mark.parametrize(
    ("seconds", "hertz", "chronic"),
    [
        ([1 / 60], 60, False),
        ([1 / 60] * 19 + [1.0], 60, False),
        ([1 / 30], 30, False),
        ([1 / 60], 120, False),
        ([1 / 60, 1 / 30], 60, True),
        ([1 / 48], 0, True),
        ([1 / 30] * lateness.BATCH + [0.002] * lateness.BATCH, 60, False),
    ],
)
def test_only_a_screen_that_keeps_missing_refreshes_is_late(seconds, hertz, chronic):
    watch = lateness.Lateness()
    for frame in range(4 * lateness.BATCH):
        watch.note(seconds[frame % len(seconds)], hertz)
    assert watch.is_chronic == chronic


def test_a_late_screen_steps_down_but_not_in_the_middle_of_a_game(
    cab, screen, monitor, monkeypatch
):
    menu, clock = cab.backstage.picture(), iter(range(10**9))
    start(cab, *GAMES[0])
    monkeypatch.setattr(lateness, "BATCH", 3)
    monkeypatch.setattr(screens, "monotonic", lambda: next(clock))
    for beat in range(12):
        catch_up(screen, cab.backstage.picture(), cab.now + 0.3 * beat)
    assert monitor.steps_down == 0
    catch_up(screen, replace(menu, epoch=0), cab.now)
    assert monitor.steps_down == 1
