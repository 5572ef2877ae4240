"""Clips as SDL decodes them, what its mixer puts out, and measures of both."""

from array import array
from math import log10
from operator import sub

import pygame

from kiosk.sound.bank import RATE
from tests.playing import eventually

FULL_SCALE = 32_767
#: ITU-R BS.1770's two filters at 44,100 a second, each as b0, b1, b2, a1, a2.
K_WEIGHTING = (
    (1.53084, -2.65098, 1.16908, -1.66366, 0.71260),
    (1.0, -2.0, 1.0, -1.98917, 0.98920),
)


def decode(clip):
    return array("h", pygame.mixer.Sound(str(clip)).get_raw())


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def loudest_moment(samples):
    return _lufs(max(_powers([*samples, *[0] * (RATE // 5)], seconds=0.2, hop=0.005)))


def overall_loudness(samples):
    """BS.1770's integrated loudness, which leaves out the pauses."""
    powers = _powers(samples, seconds=0.4, hop=0.1)
    gate = sum(powers) / len(powers) / 10
    heard = [power for power in powers if power > gate]
    return _lufs(sum(heard) / len(heard))


def _powers(samples, seconds, hop):
    energy = _energy_so_far(samples)
    width, step = int(seconds * RATE), int(hop * RATE)
    return [within / width for within in map(sub, energy[width::step], energy[::step])]


def _energy_so_far(samples):
    """Before each sample and after the last, through both filters. One loop, for speed."""
    (b0, b1, b2, a1, a2), (d0, d1, d2, c1, c2) = K_WEIGHTING
    first = second = third = fourth = total = 0.0
    energy = [total]
    for sample in map(float, samples):
        between = b0 * sample + first
        first, second = b1 * sample - a1 * between + second, b2 * sample - a2 * between
        out = d0 * between + third
        third, fourth = d1 * between - c1 * out + fourth, d2 * between - c2 * out
        total += out * out
        energy.append(total)
    return energy


def _lufs(power):
    return 10 * log10(power / FULL_SCALE**2) - 0.691


class Tape:
    """The file that SDL's `disk` driver plays into."""

    def __init__(self, path):
        self.path = path

    def __len__(self):
        return self.path.stat().st_size // 2

    def run_on(self, samples):
        wanted = len(self) + samples
        assert eventually(lambda: len(self) >= wanted)

    def since(self, start):
        end = len(self)
        return array("h", self.path.read_bytes()[2 * start : 2 * end])
