"""An hour of play, with every screen drawn and every sound made, for a process to be weighed by."""

from itertools import cycle

from kiosk.bench.filming import GAMES, Filmed, full_hd_config, scratch
from kiosk.config.schema import Sound
from kiosk.hal.speaker import open_mixer
from kiosk.loop.screens import MainScreen
from kiosk.sound import score, synth
from kiosk.sound.cues import Cue

HOUR = 3600
#: Frames a second: enough to meet every sprite, and few enough to finish on a Pi.
RATE = 8
AGAINST_COMPUTERS = (
    ("Ten Thousand", "vs Computer", "Champ"),
    ("Main Event", "Addition", "vs Computer", "Champ"),
)


class _Shown(Filmed):
    def play_for(self, seconds: float) -> None:
        self._monitor.check()
        screen = MainScreen(self._monitor, overscan=0)
        for game in cycle(GAMES + AGAINST_COMPUTERS):
            for picture, now in self.film(game, RATE):
                screen.show(picture, now)
                self._oleds.show(picture, now)
                if now > seconds:
                    return
            self.sounds.clear()


def play() -> None:
    open_mixer(Sound(), synth.RATE)
    for cue in Cue:
        score.samples(cue)
    with scratch() as folder, _Shown(folder, seed=1, config=full_hd_config(folder)) as cabinet:
        cabinet.play_for(HOUR)
