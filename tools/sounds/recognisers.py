"""Speech recognisers, which stand in for an ear."""

import re
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from num2words import num2words
from scipy.signal import resample_poly
from transformers import AutoModelForCTC, AutoProcessor, WhisperForConditionalGeneration

from kiosk.sound.bank import RATE
from kiosk.text.language import ENGLISH
from tools.sounds.audio import Audio
from tools.sounds.script import AGREEMENTS

#: Ranks a line's takes, cheaply.
RANKER = "facebook/wav2vec2-base-960h"
#: Passes or fails them.
JUDGE = "openai/whisper-base"
#: Has no part in choosing, so that its verdict is a fair one.
SECOND_OPINION = "openai/whisper-small"
HEARING_RATE = 16_000
#: Whisper often writes a sum in signs.
SIGNS = r"\+", r"(?<=\d) ?[-−] ?(?=\d)", r"(?<=\d) ?[x×*] ?(?=\d)", r"(?<=\d) ?[/÷] ?(?=\d)", "="
SIGN_WORDS = {
    "en": ("plus", "", "times", "divided by", "equals"),
    "de": ("plus", "minus", "mal", "geteilt durch", "gleich"),
    "es": ("más", "menos", "por", "entre", "igual a"),
    "fr": ("plus", "moins", "fois", "divisé par", "égale"),
}


class Verdict(NamedTuple):
    """What the ranker makes of a take in English."""

    is_right: bool
    #: How unlikely it finds it that these are the words.
    doubt: float


def words(text: str, language: str) -> list[str]:
    """Spelt out, in lower case."""
    text = text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    for sign, word in zip(SIGNS, SIGN_WORDS[language], strict=True):
        text = re.sub(sign, f" {word} ", text)
    text = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]), lang=language)} ", text)
    text = " ".join(re.findall(r"[\w']+", text))
    for counted, agreed in AGREEMENTS.get(language, {}).items():
        text = re.sub(rf"\b{counted}\b", f"{agreed} {counted.split()[-1]}", text)
    return text.split()


def is_heard_as(line: str, transcript: str, language: str) -> bool:
    """Letter for letter, but for case, spaces, punctuation and digits: "for" is not "four"."""
    return _letters(line, language) == _letters(transcript, language)


def is_heard_in(line: str, transcript: str, language: str) -> bool:
    """The same, for a transcript of several lines."""
    return _letters(line, language) in _letters(transcript, language)


def _letters(text: str, language: str) -> str:
    return "".join(words(text, language)).replace("'", "")


@torch.inference_mode()
def transcribe(audio: Audio, whisper: str, language: str) -> str:
    """Whisper is told the language, and nothing else."""
    processor, model = _load(whisper, WhisperForConditionalGeneration)
    heard = processor(_resampled(audio), sampling_rate=HEARING_RATE, return_tensors="pt")
    tokens = model.generate(heard.input_features, language=language, max_new_tokens=200)
    return str(processor.decode(tokens[0], skip_special_tokens=True)).strip()


@torch.inference_mode()
def rank(audio: Audio, line: str) -> Verdict:
    processor, model = _load(RANKER, AutoModelForCTC)
    heard = processor(_resampled(audio), sampling_rate=HEARING_RATE, return_tensors="pt")
    spelt = " ".join(words(line, ENGLISH)).upper()
    letters = processor.tokenizer(spelt, return_tensors="pt").input_ids
    found = model(heard.input_values, labels=letters)
    reading = processor.decode(found.logits.argmax(-1)[0])
    return Verdict(is_heard_as(line, reading, ENGLISH), float(found.loss))


@cache
def _load(name: str, architecture: Any) -> tuple[Any, Any]:
    return AutoProcessor.from_pretrained(name), architecture.from_pretrained(name)


def _resampled(audio: Audio) -> Audio:
    return np.asarray(resample_poly(np.pad(audio, RATE // 10), HEARING_RATE, RATE))
