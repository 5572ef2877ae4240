"""How loud each kind of sound is, and how that is measured.

The ceilings share out the mixer's range: music, a cue and an effect fit in it even if their peaks
coincide, and so does the voice once they have ducked.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pyloudnorm
from scipy.ndimage import uniform_filter1d

from kiosk.sound.bank import RATE
from kiosk.sound.cues import NUMBERED_CUES, Cue, Effect
from tools.sounds.audio import Audio, samples

#: About the time over which the ear adds up a short sound.
MOMENT = 0.2
K_WEIGHTING = (
    pyloudnorm.IIRfilter(4.0, 1 / np.sqrt(2), 1500.0, RATE, "high_shelf"),
    pyloudnorm.IIRfilter(0.0, 0.5, 38.0, RATE, "high_pass"),
)


def overall(audio: Audio) -> float:
    """Integrated loudness by ITU-R BS.1770, in LUFS."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(audio))


def if_repeated(audio: Audio) -> float:
    """The integrated loudness of a piece said over and over, since one word is too short."""
    return overall(np.resize(audio, max(len(audio), samples(2))))


def loudest_moment(audio: Audio) -> float:
    """On the same scale, for sounds that are too short to have an integrated loudness."""
    weighted = np.pad(audio, samples(MOMENT))
    for stage in K_WEIGHTING:
        weighted = stage.apply_filter(weighted)
    return float(10 * np.log10(uniform_filter1d(weighted**2, samples(MOMENT)).max()) - 0.691)


@dataclass(frozen=True)
class Kind:
    name: str
    measure: Callable[[Audio], float]
    loudness: float
    ceiling: float
    #: Whether it is kept at half the rate and a low bit rate, which is enough for speech.
    small: bool = False


VOICE = Kind("Voice", overall, -19, ceiling=0.48)
#: A low bit rate overshoots more, so these have a lower ceiling.
SMALL_VOICE = Kind("Voice", overall, -19, ceiling=0.44, small=True)
PIECE = Kind("Pieces of lines", if_repeated, -19, ceiling=0.44, small=True)
MUSIC = Kind("Music", overall, -28, ceiling=0.2)
HANDLING = Kind("Buttons, dice and ticks", loudest_moment, -24, ceiling=0.3)
NEWS = Kind("Verdicts, bells and tunes", loudest_moment, -21, ceiling=0.3)
BLOWS = Kind("Punches and the thud", loudest_moment, -22.5, ceiling=0.36)
CROWD = Kind("Crowd", loudest_moment, -23, ceiling=0.3)


def kind_of(sound: str) -> Kind:
    name = sound.partition("/")[0]
    if name in (*NUMBERED_CUES, Cue.MOVE, Cue.CHOOSE, Cue.DUD, Cue.RATTLE, Cue.LAND, Cue.COUNTDOWN):
        return HANDLING
    if name in (Effect.PUNCH, Effect.THUD):
        return BLOWS
    return CROWD if name in list(Effect) else NEWS
