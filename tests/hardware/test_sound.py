from array import array
from contextlib import closing
from itertools import pairwise

import pygame
import pytest

from kiosk.config.schema import Sound
from kiosk.hal.speaker import MixerSpeaker, SoundBank
from kiosk.sound import score, synth
from kiosk.sound.cues import Cue
from tests.playing import eventually

BANK = SoundBank(synth.RATE, (), score.samples)


@pytest.mark.parametrize("cue", Cue)
def test_each_cue_is_short_audible_and_does_not_click(cue):
    samples = array("h", score.samples(cue))
    assert 0.03 < len(samples) / synth.RATE < 2
    assert 2_000 < max(map(abs, samples)) <= synth.PEAK
    assert max(map(abs, samples[:2] + samples[-20:])) < 200


def test_an_accepted_entry_is_brighter_than_a_refused_one():
    def crossings_a_second(cue):
        samples = array("h", score.samples(cue))
        return sum(a < 0 <= b for a, b in pairwise(samples)) * synth.RATE / len(samples)

    assert crossings_a_second(Cue.ACCEPT) > 3 * crossings_a_second(Cue.REFUSE)


def test_the_mixer_plays_and_is_let_go_at_rest(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with closing(MixerSpeaker(Sound(volume=50), BANK)) as speaker:
        speaker.play(Cue.JINGLE, 0.5)
        assert eventually(lambda: pygame.mixer.get_init() and pygame.mixer.get_busy())
        assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
        speaker.rest()
        assert eventually(lambda: not pygame.mixer.get_init())


def test_with_no_audio_device_it_is_silent_and_says_so_once(monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    with closing(MixerSpeaker(Sound(), BANK)) as speaker:
        for cue in Cue:
            speaker.play(cue, 1)
        assert eventually(lambda: "No sound" in caplog.text)
    assert caplog.text.count("No sound") == 1
