"""An hour of play, with every screen drawn and every clip played, to weigh a process by."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path

from kiosk.bench.filming import GAMES, MORE_GAMES, Filmed, Frame, full_hd_config, scratch
from kiosk.config.schema import Sound
from kiosk.display.hdmi.workshop import Workshop
from kiosk.display.views import Picture
from kiosk.hal.mix import Mix
from kiosk.hal.speaker import open_mixer
from kiosk.hal.tuning import give_back_large_blocks, short_collections
from kiosk.loop.screens import MainScreen
from kiosk.loop.warming import warm_up
from kiosk.sound.bank import Clips
from kiosk.sound.cues import Music, every_sound
from kiosk.sound.voice import Speech, index
from kiosk.store.settings import Settings

HOUR = 3600
#: Frames a second: enough to meet every sprite, and few enough to finish on a Pi.
RATE = 8
AGAINST_COMPUTERS = (
    ("Ten Thousand", "vs Computer", "Champ"),
    ("Main Event", "Addition", "vs Computer", "Champ"),
)


class _Shown(Filmed):
    def play_for(self, seconds: float, workshop: Workshop) -> None:
        games = GAMES + MORE_GAMES + AGAINST_COMPUTERS
        films: list[Callable[[int], Iterator[Frame]]] = [partial(self.film, game) for game in games]
        films += self.climb, self.teach
        self._monitor.check()
        with closing(MainScreen(self._monitor, overscan=0, workshop=workshop)) as screen:
            _draw(screen, self._picture(), self.now)
            # Both as `kiosk play` does, after its first frame.
            give_back_large_blocks()
            warm_up(Settings())
            mix = _play_every_clip()  # held to the end, so that its clips are weighed
            for film in cycle(films):
                for picture, now in film(RATE):
                    _draw(screen, picture, now)
                    self._oleds.show(picture, now)
                    if now > seconds:
                        mix.hush()
                        return
                self.sounds.clear()


def _draw(screen: MainScreen, picture: Picture, now: float) -> None:
    screen.show(picture, now)
    while screen.is_behind:
        screen.show(picture, now)


def _play_every_clip() -> Mix:
    open_mixer(Sound(), Clips.rate)
    mix = Mix(Clips())
    mix.loop(Music.FIGHT, volume=0)
    mix.step()
    for sound in every_sound():
        mix.play(sound, volume=0)
    for words, clip in index("en").clips.items():
        mix.say(Speech(words, clip.seconds, ((0.0, f"en/{clip.file}"),)), volume=0)
    return mix


def play(used: str) -> None:
    """`used` is a data folder in which a cabinet has kept its art."""
    with (
        scratch() as folder,
        _Shown(folder, seed=1, config=full_hd_config(folder)) as cabinet,
        short_collections(),
    ):
        cabinet.play_for(HOUR, Workshop(Path(used)))
