"""Piper speaks English, never twice alike, and recognisers choose among its takes."""

import json
from functools import cache
from pathlib import Path

import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy.signal import resample_poly

from kiosk.sound.bank import RATE
from kiosk.text.language import ENGLISH
from tools.sounds import hall
from tools.sounds.audio import Audio, Luck, band, faded, layered, luck_for, trimmed
from tools.sounds.levels import PIECE, VOICE
from tools.sounds.mastering import decoded, mastered
from tools.sounds.recognisers import JUDGE, is_heard_as, rank, transcribe
from tools.sounds.script import is_sentence

REPOSITORY = "rhasspy/piper-voices"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
#: The clearest of each few takes goes before the judge.
TRIES, TAKES_A_TRY = 16, 3
#: A piece goes before no judge, since Whisper makes little of a word alone.
TAKES_OF_A_PIECE, TAKES_OF_A_SHORT_PIECE = 4, 16
#: In letters. Such a piece is the hardest to say clearly, and the quickest to try again.
SHORT_PIECE = 8
BETWEEN_SENTENCES = 0.22
#: The voice was trained on books. Played this much fast, a semitone, it is brighter.
LIFT = 1.06
#: Times the voice's own length for each sound: unhurried, for a child.
PACES = 1.12, 1.3
#: It drawls a word that it says alone, so a piece is slowed less.
PIECE_PACES = 1.0, 1.15
#: In hertz. Above this the voice's "s" is piercing.
SPEECH_BAND = 120, 6_000


def record_line(line: str) -> bytes:
    """The first take that passes as an Ogg file, or failing that the clearest."""
    luck, failed = luck_for(line), []
    voice = _voice(seed=int(luck.integers(2**31)))
    for _ in range(TRIES):
        spoken = (_speak(voice, line, luck, PACES) for _ in range(TAKES_A_TRY))
        takes = [mastered(hall.as_a_line(take), VOICE) for take in spoken]
        least_doubt, clearest = min((rank(decoded(take), line).doubt, take) for take in takes)
        if is_heard_as(line, transcribe(decoded(clearest), JUDGE, ENGLISH), ENGLISH):
            return clearest
        failed.append((least_doubt, clearest))
    print(f"No take of {line!r} is heard rightly")
    return min(failed)[1]


def record_piece(words: str) -> bytes:
    """The first take that the ranker reads rightly, or failing that the clearest."""
    luck, failed = luck_for(words), []
    # With a comma or no mark after it, a word alone is often mumbled.
    text = words if is_sentence(words) else f"{words.rstrip(',:;')}."
    for _ in range(TAKES_OF_A_PIECE if len(words) > SHORT_PIECE else TAKES_OF_A_SHORT_PIECE):
        take = mastered(hall.as_a_piece(_speak(_voice_of_pieces(), text, luck, PIECE_PACES)), PIECE)
        verdict = rank(decoded(take), words)
        if verdict.is_right:
            return take
        failed.append((verdict.doubt, take))
    print(f"No take of {words!r} is read rightly")
    return min(failed)[1]


@cache
def _voice_of_pieces() -> PiperVoice:
    """One for them all, since a new seed takes longer than a take does."""
    return _voice(seed=0)


@cache
def _fetched(file: str) -> str:
    return str(hf_hub_download(REPOSITORY, file))


def _voice(seed: int) -> PiperVoice:
    config = json.loads(Path(_fetched(f"{MODEL}.json")).read_text())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # or sums are rounded differently from machine to machine
    onnxruntime.set_seed(seed)  # read when a session is made
    session = onnxruntime.InferenceSession(_fetched(MODEL), options)
    return PiperVoice(session, PiperConfig.from_dict(config))


def _speak(voice: PiperVoice, line: str, luck: Luck, paces: tuple[float, float]) -> Audio:
    manner = SynthesisConfig(length_scale=luck.uniform(*paces), noise_w_scale=0.7)
    sentences, start = [], 0.0
    for spoken in voice.synthesize(line, manner):
        stretch = round(100 * RATE / spoken.sample_rate / LIFT)
        lifted = band(resample_poly(spoken.audio_float_array, stretch, 100), *SPEECH_BAND)
        sentence = faded(trimmed(lifted), 0.004, 0.02)
        sentences.append((start, sentence))
        start += len(sentence) / RATE + BETWEEN_SENTENCES
    return layered(sentences)
