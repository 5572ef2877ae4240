"""What is done to dry speech, whichever voice it came from."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from kiosk.sound.voice import BREATH
from tools.sounds.audio import Audio, faded, in_a_room, samples, trimmed

ROOM_SECONDS, ECHO = 0.6, -24
#: In decibels under its peak. Anything quieter at a piece's ends would be heard as a gap.
PIECE_FLOOR = -36


def as_a_line(speech: Audio) -> Audio:
    """With a breath before it, and its echo after."""
    in_the_hall = in_a_room(_evened(speech), ROOM_SECONDS, ECHO)
    return np.pad(faded(trimmed(in_the_hall), 0.002, 0.03), (samples(BREATH), 0))


def as_a_piece(speech: Audio) -> Audio:
    """With nothing before or after it, and silent at both ends, so that any two can be joined."""
    dry = trimmed(_evened(speech), PIECE_FLOOR)
    return faded(in_a_room(dry, ROOM_SECONDS, ECHO)[: len(dry) + samples(0.01)], 0.008, 0.025)


def _evened(speech: Audio) -> Audio:
    """Brings weak syllables up, by 7 dB at most: a voice lets its last word drop."""
    power = uniform_filter1d(uniform_filter1d(speech**2, samples(0.05)), samples(0.05))
    return np.asarray(speech / np.maximum(power / power.max(), 0.04) ** 0.25)
