"""SVOX Pico speaks German, Spanish and French. It says a thing the same way every time."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from scipy.signal import resample_poly

from kiosk.sound.bank import RATE
from tools.sounds.audio import Audio, band, faded, trimmed

VOICES = {"de": "de-DE", "es": "es-ES", "fr": "fr-FR"}
#: Per cent of its own speed. It drawls a word that it says alone, so a piece is not slowed.
LINE_SPEED, PIECE_SPEED = 92, 100
#: In hertz.
SPEECH_BAND = 120, 7_500
#: Patterns that it would read wrongly, and how to spell them for it.
RESPELT = {
    "de": {"Knockout": "Nock-aut", "Enter": "Änter"},
    "es": {},
    "fr": {
        "^plus$": "plusse",
        "Enter": "ènnteur",
        r"\b[Rr]ound": "raounde",
        "K.-O.": "ka-o",
        "[Ss]oixante": "soissante",
    },
}


def speak(words: str, language: str, speed: int) -> Audio:
    for pattern, spelling in RESPELT[language].items():
        words = re.sub(pattern, spelling, words)
    with TemporaryDirectory() as folder:
        wave = Path(folder, "take.wav")
        # Quietly, since at its own level it clips.
        marked_up = f'<volume level="60"><speed level="{speed}">{words}</speed></volume>'
        subprocess.run(["pico2wave", "-l", VOICES[language], "-w", wave, marked_up], check=True)
        audio, rate = soundfile.read(wave)
    speech = band(np.asarray(resample_poly(audio, RATE, rate)), *SPEECH_BAND)
    return faded(trimmed(speech), 0.004, 0.02)
