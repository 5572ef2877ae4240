"""Audio is brought to the level of its kind, and becomes an Ogg file."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import resample_poly

from kiosk.sound.bank import RATE
from tools.sounds.audio import Audio, gain, peak, samples
from tools.sounds.levels import Kind

LIMITER_SECONDS = 0.006
#: Limiting takes some loudness away, so the two are done in turn.
PASSES = 6
#: From 0, the best, to 1, the smallest.
COMPRESSION, SMALL_COMPRESSIONS = 0.45, (0.85, 0.7, 0.5, 0.3, 0.1)
MOST_PEAK, CLICK = 0.54, 0.01


def mastered(audio: Audio, kind: Kind) -> bytes:
    boost = gain(kind.loudness - kind.measure(audio))
    for _ in range(PASSES):
        boost *= gain(kind.loudness - kind.measure(_limited(audio * boost, kind.ceiling)))
    limited = _limited(audio * boost, kind.ceiling)
    return _made_small(limited) if kind.small else _encoded(limited, RATE, COMPRESSION)


def _made_small(audio: Audio) -> bytes:
    """A low bit rate can overshoot, or leave a click at an end. Such a clip gets more bits."""
    for compression in SMALL_COMPRESSIONS:
        ogg = _encoded(resample_poly(audio, 1, 2), RATE // 2, compression)
        heard = decoded(ogg)
        if peak(heard) <= MOST_PEAK and peak(np.append(heard[:1], heard[-20:])) <= CLICK:
            break
    return ogg


def decoded(ogg: bytes) -> Audio:
    audio, rate = soundfile.read(BytesIO(ogg))
    return np.asarray(resample_poly(audio, RATE, rate))


def save(ogg: bytes, path: Path) -> None:
    """Leaves a file that sounds the same, since each encoding has a random serial number."""
    if not (path.exists() and np.array_equal(decoded(path.read_bytes()), decoded(ogg))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(ogg)


def _limited(audio: Audio, ceiling: float) -> Audio:
    """Turns the level down smoothly round each peak. It wraps, so a loop's ends still meet."""
    width = samples(LIMITER_SECONDS) | 1
    allowed = minimum_filter1d(ceiling / np.maximum(np.abs(audio), ceiling), width, mode="wrap")
    return np.asarray(audio * uniform_filter1d(allowed, width, mode="wrap"))


def _encoded(audio: Audio, rate: int, compression: float) -> bytes:
    ogg = BytesIO()
    with soundfile.SoundFile(
        ogg, "w", rate, 1, format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(audio), RATE):  # libvorbis overflows the stack on a long write
            file.write(audio[start : start + RATE])
    return ogg.getvalue()
