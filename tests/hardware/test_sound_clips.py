"""The clips that are shipped. `make sound-check` also has their words recognised."""

from cmath import exp
from functools import cache
from itertools import chain, pairwise
from math import tau

import pygame
import pytest

from kiosk.hal.mix import DUCKED_MUSIC, DUCKED_SOUNDS
from kiosk.sound.bank import CLIPS, RATE, Clips
from kiosk.sound.cues import NUMBERED_CUES, Cue, Effect, Music, every_sound
from kiosk.sound.voice import index
from tests.hardware import listening
from tests.hardware.listening import loudest_moment, overall_loudness, peak
from tools.sounds.script import LANGUAGES

BANK = Clips()
decode = cache(listening.decode)


def takes_of(*names):
    sounds = [sound for sound in every_sound() if sound.partition("/")[0] in names]
    return [take for sound in sounds for take in BANK.takes(sound)]


def loudness_of_excerpts(music):
    """Of one second in every five, which is enough, and quick."""
    starts = range(0, len(music), 5 * RATE)
    return overall_loudness(chain.from_iterable(music[start : start + RATE] for start in starts))


HANDLING = {*NUMBERED_CUES, Cue.MOVE, Cue.CHOOSE, Cue.DUD, Cue.RATTLE, Cue.LAND, Cue.COUNTDOWN}
SOUNDS = takes_of(*Cue, *Effect)
TRACKS = [BANK.music(track) for track in Music]
SPOKEN = {
    BANK.speech(f"{c}/{clip.file}"): clip for c in LANGUAGES for clip in index(c).clips.values()
}
SPEECH = list(SPOKEN)
KINDS = {
    "buttons and dice": (takes_of(*HANDLING), loudest_moment),
    "verdicts and tunes": (takes_of(*set(Cue) - HANDLING), loudest_moment),
    "blows": (takes_of(Effect.PUNCH, Effect.THUD), loudest_moment),
    "crowd": (takes_of(Effect.CHEER, Effect.GASP, Effect.APPLAUSE), loudest_moment),
    "music": (TRACKS, loudness_of_excerpts),
    "voice": ([path for path in SPEECH if SPOKEN[path].breath], overall_loudness),
}


@pytest.fixture(scope="module", autouse=True)
def clips_let_go():
    yield
    decode.cache_clear()


@pytest.fixture(autouse=True)
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    yield
    pygame.mixer.quit()


def test_everything_has_a_clip_of_its_own_and_no_clip_is_unused():
    assert [sound for sound in every_sound() if not BANK.takes(sound)] == []
    assert sorted(CLIPS.rglob("*.ogg")) == sorted(SOUNDS + TRACKS + SPEECH)


def test_the_clips_come_to_20_mb_at_most():
    assert sum(file.stat().st_size for file in CLIPS.rglob("*")) <= 20_000_000


def test_the_length_of_each_line_is_known():
    lengths = [len(decode(path)) / RATE for path in SPEECH]
    # SDL decodes a few clips some 25 ms shorter than libsndfile does, which wrote the index.
    assert [clip.seconds for clip in SPOKEN.values()] == pytest.approx(lengths, abs=0.03)


@pytest.mark.parametrize("kind", KINDS)
def test_loudness_is_within_3_db_inside_each_kind(kind):
    clips, measure = KINDS[kind]
    levels = [measure(decode(clip)) for clip in clips]
    assert -30 < min(levels) <= max(levels) <= min(levels) + 3


def test_music_a_cue_an_effect_and_the_voice_cannot_clip_even_if_their_peaks_coincide():
    music, cue, effect, voice = (
        max(peak(decode(clip)) for clip in clips)
        for clips in (TRACKS, takes_of(*Cue), takes_of(*Effect), SPEECH)
    )
    assert music + cue + effect < 1
    assert voice + DUCKED_MUSIC * music + DUCKED_SOUNDS * (cue + effect) < 1


def test_no_sound_or_line_clicks_at_either_end():
    def clicks(samples):
        return peak(samples[:1] + samples[-20:]) > 0.02

    assert [clip.name for clip in SOUNDS + SPEECH if clicks(decode(clip))] == []


def test_a_cue_is_heard_within_20_ms():
    late = [clip.name for clip in takes_of(*Cue) if peak(decode(clip)[: RATE // 50]) < 0.01]
    assert late == []


def sound(name):
    return decode(BANK.takes(name)[0])


def pitch(samples):
    """The lowest MIDI key that is strong in the first twentieth of a second."""

    def strength(key):
        turn = -1j * tau * 440 * 2 ** ((key - 69) / 12) / RATE
        return abs(sum(sample * exp(turn * n) for n, sample in enumerate(samples[: RATE // 20])))

    strengths = {key: strength(key) for key in range(64, 90)}
    return min(key for key in strengths if strengths[key] > 0.6 * max(strengths.values()))


@pytest.mark.parametrize("panel", [0, 1])
@pytest.mark.parametrize("cue", NUMBERED_CUES)
def test_numbers_rise_in_pitch(cue, panel):
    pitches = [pitch(sound(cue.on(panel, number))) for number in range(1, 10)]
    assert pitches == sorted(set(pitches))


def test_no_two_takes_or_buttons_sound_the_same():
    assert len(BANK.takes(Effect.PUNCH)) >= 3
    plain = [take for cue in NUMBERED_CUES for take in BANK.takes(cue)]
    sounds = [decode(clip).tobytes() for clip in SOUNDS if clip not in plain]
    assert len(set(sounds)) == len(sounds)


def test_an_accepted_entry_is_brighter_than_a_refused_one():
    def crossings_a_second(cue):
        samples = sound(cue)
        return sum(a < 0 <= b for a, b in pairwise(samples)) * RATE / len(samples)

    assert crossings_a_second(Cue.ACCEPT) > 2 * crossings_a_second(Cue.REFUSE)
