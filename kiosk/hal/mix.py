"""What plays on an open mixer: sounds, one voice, and music, with the voice on top."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import pygame
from cachetools import LRUCache

from kiosk.hal.parts import Utterance

log = logging.getLogger(__name__)

#: Seconds from one step of a fade to the next: about one of the mixer's buffers.
STEP = 0.02
STEPS_TO_FADE, STEPS_TO_DUCK, STEPS_TO_RISE = 16, 8, 35
#: What is left of each under speech.
DUCKED_MUSIC, DUCKED_SOUNDS = 0.35, 0.5
HUSH_MS = 120
CHANNELS = 12
BYTES_A_SAMPLE = 2
SECONDS_KEPT_DECODED = 20


class SoundBank(Protocol):
    """Where the clips are. All are mono, and are played at `rate` samples a second."""

    rate: int

    def takes(self, sound: str) -> Sequence[Path]: ...

    def music(self, track: str) -> Path: ...

    def speech(self, clip: str) -> Path: ...


class Mix:
    """Lasts as long as one opening of the mixer. Call `step` every STEP until it `is_steady`."""

    def __init__(self, bank: SoundBank) -> None:
        self._bank = bank
        self._decoded: LRUCache[Path, pygame.mixer.Sound] = LRUCache(
            SECONDS_KEPT_DECODED, getsizeof=pygame.mixer.Sound.get_length
        )
        self._plays: Counter[str] = Counter()
        pygame.mixer.set_num_channels(CHANNELS)
        # Two for the voice, so that a hushed line can fade while the next draws breath.
        pygame.mixer.set_reserved(2)
        self._voice, self._last_voice, *self._others = map(pygame.mixer.Channel, range(CHANNELS))
        self._track: str | None = None
        self._next_track: str | None = None
        self._music_volume = 0.0
        #: How far the music has faded in, and how far all but the voice has ducked, from 0 to 1.
        self._fade = self._duck = 0.0

    @property
    def is_steady(self) -> bool:
        music_is_steady = self._track == self._next_track and self._fade == bool(self._track)
        return music_is_steady and not self._duck and not self._voice.get_busy()

    def play(self, name: str, volume: float) -> None:
        takes = self._bank.takes(name)
        take = takes[self._plays[name] % len(takes)]
        self._plays[name] += 1
        if take not in self._decoded:
            self._decoded[take] = pygame.mixer.Sound(str(take))
        sound = self._decoded[take]
        sound.set_volume(volume)
        if channel := sound.play():  # with every channel busy, one more would not be heard
            channel.set_volume(DUCKED_SOUNDS**self._duck)

    def say(self, line: Utterance, volume: float) -> None:
        try:
            speech = self._joined(line)
        except (pygame.error, OSError) as error:  # half a sum would teach the wrong thing
            log.warning("%r is not said: %s", line.words, error)
            return
        speech.set_volume(volume)
        self._voice, self._last_voice = self._last_voice, self._voice
        self._voice.play(speech)
        self._voice.set_volume(1)  # a fade may have left it low

    def hush(self) -> None:
        self._voice.fadeout(HUSH_MS)

    def loop(self, track: str | None, volume: float) -> None:
        self._next_track = track
        if track:
            self._music_volume = volume
        self._set_levels()

    def step(self) -> None:
        if self._voice.get_busy():
            self._duck = min(1.0, self._duck + 1 / STEPS_TO_DUCK)
        else:
            self._duck = max(0.0, self._duck - 1 / STEPS_TO_RISE)
        if self._track != self._next_track and not self._fade:
            self._change_track()
        if self._track and self._track == self._next_track:
            self._fade = min(1.0, self._fade + 1 / STEPS_TO_FADE)
        else:
            self._fade = max(0.0, self._fade - 1 / STEPS_TO_FADE)
        self._set_levels()

    def _joined(self, line: Utterance) -> pygame.mixer.Sound:
        """As one sound, since a channel's queue holds only one more, and has no pauses."""
        samples = bytearray()
        for pause, clip in line.clips:
            samples += bytes(BYTES_A_SAMPLE * round(pause * self._bank.rate))
            samples += pygame.mixer.Sound(str(self._bank.speech(clip))).get_raw()
        return pygame.mixer.Sound(buffer=samples)

    def _change_track(self) -> None:
        self._track = self._next_track
        pygame.mixer.music.stop()
        if self._track:
            # Streamed, since a decoded track would take several MB.
            pygame.mixer.music.load(str(self._bank.music(self._track)))
            pygame.mixer.music.play(loops=-1)

    def _set_levels(self) -> None:
        pygame.mixer.music.set_volume(self._music_volume * self._fade * DUCKED_MUSIC**self._duck)
        for channel in self._others:
            channel.set_volume(DUCKED_SOUNDS**self._duck)
