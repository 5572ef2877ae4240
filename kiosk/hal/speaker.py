"""Sound through pygame's mixer, which only this module's thread touches.

With no output that works it is silent. While it is awake it looks round every second, and moves to
a better output when one comes, or to the next when its own has gone.
"""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

import pygame

from kiosk.config.schema import Sound
from kiosk.hal.mix import STEP, Mix, SoundBank
from kiosk.hal.parts import Utterance
from kiosk.hal.sound_cards import Output

log = logging.getLogger(__name__)

BUFFER_SAMPLES = 1024
LOOK_EVERY = 1.0
#: Doubled after each failure, since ALSA fills the journal every time it is tried.
FIRST_RETRY, LONGEST_RETRY = 2.0, 600.0
#: A better output may take a few seconds to be ready. After that, the one that works is left alone.
LONGEST_RETRY_WHILE_HEARD = 8.0
CLOSE_WITHIN = 3.0


def open_mixer(config: Sound, rate: int, alsa: str = "") -> None:
    """Raises pygame.error. SDL converts to whatever the card wants."""
    if alsa:
        os.environ["AUDIODEV"] = alsa  # SDL opens this as its default device
    device = None if alsa else config.device or None
    pygame.mixer.init(rate, -16, 1, BUFFER_SAMPLES, devicename=device, allowedchanges=0)


class MixerSpeaker:
    """Plays sound through pygame's mixer, on a thread of its own."""

    def __init__(
        self,
        config: Sound,
        bank: SoundBank,
        outputs: Callable[[str], list[Output]] = lambda device: [Output(device)],
    ) -> None:
        """`outputs` lists those that suit the config's `device`, best first."""
        self._config = config
        self._bank = bank
        self._outputs = outputs
        self._preferred = ""
        self._mix: Mix | None = None
        #: The track and its volume, kept for the next output to be opened.
        self._music: tuple[str | None, float] = (None, 0.0)
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._awake = self._closing = False
        self._on_offer: list[Output] | None = None
        self._playing_on: Output | None = None
        self._next_look = self._next_try = self._next_step = 0.0
        self._retry_after = FIRST_RETRY
        self._stopped_looks = 0
        self._last_news = ""
        self._thread = Thread(target=self._work, name="sound", daemon=True)
        self._thread.start()

    @property
    def is_stuck(self) -> bool:
        """After `close`: whether a driver still has the thread, and so the mixer."""
        return self._closing and self._thread.is_alive()

    def play(self, cue: str, volume: float) -> None:
        self._ask(partial(self._play, cue, self._capped(volume)))

    def say(self, line: Utterance, volume: float) -> None:
        self._ask(partial(self._say, line, self._capped(volume)))

    def hush(self) -> None:
        self._ask(self._hush)

    def loop(self, music: str | None, volume: float) -> None:
        self._ask(partial(self._loop, music, self._capped(volume)))

    def prefer(self, output: str) -> None:
        self._ask(partial(self._prefer, output))

    def rest(self) -> None:
        self._ask(self._rest)

    def close(self) -> None:
        """Waits for the thread: pygame quits the mixer at exit, and two doing so at once hang."""
        self._closing = True
        self._jobs.put(None)
        self._thread.join(CLOSE_WITHIN)

    def _ask(self, job: Callable[[], None]) -> None:
        if self._config.enabled:
            self._jobs.put(job)

    def _capped(self, volume: float) -> float:
        return volume * self._config.volume / 100

    def _work(self) -> None:
        while not self._closing:
            try:
                with suppress(Empty):
                    if job := self._jobs.get(timeout=self._patience()):
                        job()
                self._look_round()
                self._step()
            except Exception as error:  # whatever is wrong with sound, the games go on
                self._report(logging.WARNING, f"No sound, playing on in silence: {error}")
        self._let_go()

    def _patience(self) -> float | None:
        """How long to wait for a job."""
        if self._mix and not self._mix.is_steady:
            return max(0.0, self._next_step - monotonic())
        return LOOK_EVERY if self._awake else None

    def _step(self) -> None:
        now = monotonic()
        if self._mix and not self._mix.is_steady and now >= self._next_step:
            self._next_step = now + STEP
            self._mix.step()

    def _wake(self) -> Mix | None:
        self._awake = True
        self._look_round()
        return self._mix

    def _play(self, cue: str, volume: float) -> None:
        if mix := self._wake():
            mix.play(cue, volume)

    def _say(self, line: Utterance, volume: float) -> None:
        if mix := self._wake():
            mix.say(line, volume)

    def _hush(self) -> None:
        if self._mix:
            self._mix.hush()

    def _loop(self, music: str | None, volume: float) -> None:
        self._music = music, volume
        if mix := self._wake() if music else self._mix:
            mix.loop(music, volume)

    def _prefer(self, output: str) -> None:
        self._preferred, self._next_look = output, 0.0

    def _rest(self) -> None:
        self._awake, self._on_offer, self._next_look = False, None, 0.0
        self._music = None, 0.0
        self._let_go()

    def _let_go(self) -> None:
        if self._playing_on:
            self._playing_on = self._mix = None
            pygame.mixer.quit()

    def _look_round(self) -> None:
        now = monotonic()
        if self._closing or not self._awake or now < self._next_look:
            return
        self._next_look = now + LOOK_EVERY
        first = self._outputs(self._preferred) if self._preferred else []
        on_offer = list(dict.fromkeys(first + self._outputs(self._config.device)))
        current = self._playing_on
        # SDL gives up in silence on a card that drops out. A stream that has merely run dry is
        # going again by the next look.
        stopped = current is not None and current.is_playing is False
        self._stopped_looks = self._stopped_looks + 1 if stopped else 0
        if on_offer != self._on_offer:
            self._on_offer, self._next_try, self._retry_after = on_offer, now, FIRST_RETRY
        if self._stopped_looks > 1 or current not in on_offer:
            self._let_go()
            self._next_try = now if current else self._next_try
        if now >= self._next_try and [self._playing_on] != on_offer[:1]:
            self._open_best(on_offer)
            self._plan_retry(now)

    def _open_best(self, on_offer: list[Output]) -> None:
        self._let_go()
        named = self._config.device
        trouble = f'there is no output "{named}"' if named else "there is no sound card"
        for output in on_offer:
            try:
                open_mixer(self._config, self._bank.rate, output.alsa)
            except pygame.error as error:
                trouble = str(error)
                continue
            output.turn_up()
            self._playing_on = output
            self._mix = Mix(self._bank)
            self._mix.loop(*self._music)
            if output.alsa:
                self._report(logging.INFO, f"Sound comes from {output.name}")
            return
        self._report(logging.WARNING, f"No sound, playing on in silence: {trouble}")

    def _plan_retry(self, now: float) -> None:
        given_up = self._playing_on and self._retry_after > LONGEST_RETRY_WHILE_HEARD
        self._next_try = inf if given_up else now + self._retry_after
        self._retry_after = min(2 * self._retry_after, LONGEST_RETRY)

    def _report(self, level: int, news: str) -> None:
        if news != self._last_news:
            self._last_news = news
            log.log(level, news)
