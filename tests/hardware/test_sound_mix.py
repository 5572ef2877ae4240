"""What SDL's mixer really puts out, as its `disk` driver records it."""

import wave
from array import array
from itertools import groupby, pairwise

import pygame
import pytest

from kiosk.hal.mix import CHANNELS, DUCKED_MUSIC, DUCKED_SOUNDS, STEPS_TO_DUCK, Mix
from kiosk.sound.bank import RATE, Clips
from kiosk.sound.cues import Music
from kiosk.sound.voice import Speech
from tests.hardware.listening import Tape, decode
from tests.playing import eventually

pytestmark = pytest.mark.needs_linux("reading the tape while SDL writes it")

#: More than SDL and its file hold back between them.
LAG = 4096


class Levels:
    """A bank in which each clip is one level, which is its name, held for five minutes."""

    rate = 8000

    def __init__(self, folder):
        self._folder = folder

    def music(self, level):
        path = self._folder / f"{level}.wav"
        if not path.exists():
            with wave.open(str(path), "wb") as file:
                file.setparams((1, 2, self.rate, 0, "NONE", ""))
                file.writeframes(array("h", [int(level)]) * self.rate * 300)
        return path

    def takes(self, levels):
        return [self.music(level) for level in levels.split()]

    def speech(self, level):
        return self.music(level) if level.isdigit() else self._folder / level


def line(*levels):
    return Speech("", 0, tuple((0, level) for level in levels))


@pytest.fixture
def record(tmp_path, monkeypatch):
    def open_mixer(rate, buffer, milliseconds_a_buffer):
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape"))
        monkeypatch.setenv("SDL_DISKAUDIODELAY", str(milliseconds_a_buffer))
        pygame.mixer.init(rate, -16, 1, buffer, allowedchanges=0)
        return Tape(tmp_path / "tape")

    yield open_mixer
    pygame.mixer.quit()


class Desk:
    """A mix of levels, stepped by hand so that every step is on the tape."""

    def __init__(self, tape, bank):
        self.tape, self.mix = tape, Mix(bank)

    def level(self):
        self.tape.run_on(LAG)
        return self.tape.since(len(self.tape) - 1)[0]

    def steps(self, count):
        return [self.mix.step() or self.level() for _ in range(count)]

    def settle(self):
        levels = [self.level()]
        while not self.mix.is_steady:
            levels += self.steps(1)
        return [level for level, _ in groupby(levels)]


@pytest.fixture
def desk(record, tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.hal.mix.SECONDS_KEPT_DECODED", 1000)
    return Desk(record(Levels.rate, 1024, 4), Levels(tmp_path))


@pytest.mark.parametrize("track", Music)
def test_music_loops_without_a_gap_or_a_click(record, track):
    tape, mix = record(RATE, 16_384, 2), Mix(Clips())
    music = decode(Clips().music(track))
    mix.loop(track, 1)
    while not mix.is_steady:
        mix.step()
    start = len(tape)
    tape.run_on(len(music) + 3 * RATE)
    around = RATE // 1000
    seam = music[-around:] + music[:around]
    assert seam.tobytes() in tape.since(start).tobytes()

    # A click is a bend in the wave that is much sharper than any near it. Some bend is left
    # at any seam, since Vorbis rounds the two ends separately.
    bends = [abs(a - 2 * b + c) for a, b, c in zip(seam, seam[1:], seam[2:], strict=False)]
    across, beside = bends[around - 2 : around], bends[: around - 2] + bends[around:]
    assert max(across) <= 2 * max(beside)


def test_music_ducks_under_speech_in_small_steps_and_comes_back(desk):
    desk.mix.loop("10000", 1)
    assert desk.settle()[-1] == 10_000
    desk.mix.say(line("0"), 1)
    down = [10_000, *desk.steps(STEPS_TO_DUCK + 3)]
    assert down[-4:] == pytest.approx([DUCKED_MUSIC * 10_000] * 4, rel=0.03)
    assert all(0.85 < after / before <= 1 for before, after in pairwise(down))
    desk.mix.hush()
    up = desk.settle()
    assert up[-1] == 10_000
    assert all(1 < after / before < 1.06 for before, after in pairwise(up))


def test_sounds_duck_too_whether_they_began_before_the_line_or_during_it(desk):
    desk.mix.play("1000", 1)
    desk.mix.say(line("0"), 1)
    desk.steps(STEPS_TO_DUCK)
    desk.mix.play("3000", 1)
    assert desk.level() == DUCKED_SOUNDS * 4000


def test_no_number_of_sounds_cuts_the_voice(desk):
    desk.mix.say(line("7000"), 1)
    for _ in range(3 * CHANNELS):
        desk.mix.play("0", 1)
    assert desk.level() == 7000


def test_a_line_that_follows_a_hushed_one_is_at_full_volume(desk):
    for level in (5000, 6000, 7000):
        desk.mix.hush()
        desk.mix.say(line(str(level)), 1)
        assert eventually(lambda level=level: desk.level() == level)


def test_a_line_with_no_clip_ducks_nothing(desk):
    desk.mix.say(line("7000", "missing"), 1)
    assert desk.mix.is_steady


def test_one_track_fades_out_before_the_next_fades_in(desk):
    desk.mix.loop("8000", 1)
    desk.settle()
    desk.mix.loop("-8000", 1)
    levels = desk.settle()
    assert (levels[0], levels[-1]) == (8000, -8000)
    assert all(0 < before - after <= 600 for before, after in pairwise(levels))
    desk.mix.loop(None, 1)
    assert desk.settle()[-1] == 0


def test_the_same_track_again_only_changes_its_volume(desk):
    desk.mix.loop("8000", 1)
    desk.settle()
    desk.mix.loop("8000", 0.5)
    assert desk.settle() == [4000]


def test_takes_are_played_in_turn(desk):
    heard = []
    for _ in range(3):
        pygame.mixer.stop()
        desk.mix.play("100 200", 1)
        heard.append(desk.level())
    assert heard == [100, 200, 100]
