"""Measures the clips as shipped, and fails if any is uneven or clips: `make sound-check`."""

import argparse
import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from tqdm import tqdm

from kiosk.arithmetic.facts import FACTS, operation_of
from kiosk.config.schema import Sound
from kiosk.hal.speaker import MixerSpeaker
from kiosk.sound.bank import Clips
from kiosk.sound.cues import Cue, Effect, Music, every_sound
from kiosk.sound.voice import VALUE, Speech, index, speech
from kiosk.text.language import ENGLISH
from kiosk.text.words import Message, spoken
from tools.sounds.audio import Audio, peak, samples
from tools.sounds.levels import MUSIC, PIECE, VOICE, Kind, kind_of
from tools.sounds.mastering import decoded
from tools.sounds.recognisers import SECOND_OPINION, is_heard_in, transcribe
from tools.sounds.script import LANGUAGES, is_sentence

CLIPS = Clips()
WIDEST_SPREAD = 3.0
FULL_SCALE = 32_767
UPROAR_SECONDS = 60
#: Whisper takes as long over one word as over half a minute, so lines are heard several at a time.
TAPE_SECONDS, GAP = 28, 0.8
#: Every line of working in the times tables and their divisions. These have the largest numbers.
TABLES = list(
    dict.fromkeys(
        step.line
        for key in ("times-tables", "dividing")
        for fact in FACTS[key]
        for step in operation_of(key).steps(*fact.operands)
    )
)


def levels() -> Iterator[str]:
    by_kind: dict[Kind, list[Path]] = defaultdict(list)
    for sound in every_sound():
        by_kind[kind_of(sound)] += CLIPS.takes(sound)
    by_kind[MUSIC] = [CLIPS.music(track) for track in Music]
    for language in LANGUAGES:
        for clip in index(language).clips.values():
            kind = VOICE if clip.breath else PIECE
            ours = replace(kind, name=f"{kind.name}, {language}")
            by_kind[ours].append(CLIPS.speech(f"{language}/{clip.file}"))
    print("| Kind | Clips | Loudness, LUFS | Spread, dB | Highest peak | kB |")
    for kind, paths in by_kind.items():
        clips = [_read(path) for path in paths]
        loudness = [kind.measure(clip) for clip in clips]
        low, high, top = min(loudness), max(loudness), max(map(peak, clips))
        size = sum(path.stat().st_size for path in paths)
        print(
            f"| {kind.name} | {len(clips)} | {low:.1f} to {high:.1f} | {high - low:.1f} "
            f"| {top:.2f} | {size / 1000:,.0f} |"
        )
        if high - low > WIDEST_SPREAD or top >= 1:
            yield f"{kind.name}: uneven, or clipped"


def uproar() -> Iterator[str]:
    """What the real speaker puts out, all at full volume and busier than any game."""
    with TemporaryDirectory() as folder:
        tape = Path(folder, "tape")
        os.environ |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape)}
        with closing(MixerSpeaker(Sound(), CLIPS)) as speaker:
            _play_everything(speaker)
        top = peak(np.fromfile(tape, np.int16) / FULL_SCALE)
    print(f"Music, voice, cues and effects together peak at {top:.2f}")
    if top >= 1:
        yield "The mix clips"


def recognition(sample: int | None) -> None:
    """Prints the share of each language's lines that a recogniser writes down exactly."""
    for language in LANGUAGES:
        sums = _spoken_in(language, TABLES)
        for name, lines in (("whole lines", _whole_lines(language)), ("joined sums", sums)):
            lines = Random(1).sample(lines, min(sample or len(lines), len(lines)))
            right = 0
            for batch in tqdm(list(_batches(lines)), language, leave=False, disable=None):
                tape = np.concatenate([np.pad(_joined(line), (0, samples(GAP))) for line in batch])
                heard = transcribe(tape, SECOND_OPINION, language)
                missed = [it.words for it in batch if not is_heard_in(it.words, heard, language)]
                right += len(batch) - len(missed)
                print(*[f"  {missed} in {heard!r}\n"] * bool(missed), end="")
            print(f"{language}, {name}: {right} of {len(lines)}", flush=True)


def _batches(lines: list[Speech]) -> Iterator[list[Speech]]:
    batch: list[Speech] = []
    for line in lines:
        if sum(each.seconds + GAP for each in (*batch, line)) > TAPE_SECONDS:
            yield batch
            batch = []
        batch.append(line)
    yield batch


def _whole_lines(language: str) -> list[Speech]:
    fixed = (line for line in index(language).wordings if not VALUE.search(line))
    return _spoken_in(language, [spoken(line) for line in fixed if is_sentence(line)])


def _spoken_in(language: str, lines: list[Message]) -> list[Speech]:
    return [said for line in lines if (said := speech(line, language))]


def _joined(line: Speech) -> Audio:
    clips = (np.pad(_read(CLIPS.speech(clip)), (samples(pause), 0)) for pause, clip in line.clips)
    return np.concatenate(list(clips))


def _play_everything(speaker: MixerSpeaker) -> None:
    """Two cues and an effect every second, with the announcer speaking about half the time."""
    luck, lines = Random(1), _whole_lines(ENGLISH) + _spoken_in(ENGLISH, TABLES)
    speaker.loop(Music.TITLE, 1)
    for tick in range(2 * UPROAR_SECONDS):
        speaker.play(luck.choice(list(Cue)), 1)
        if tick % 2 == 0:
            speaker.play(luck.choice(list(Effect)), 1)
        if tick % 9 == 0:
            speaker.say(luck.choice(lines), 1)
        time.sleep(0.5)


def _read(clip: Path) -> Audio:
    return decoded(clip.read_bytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="transcribe only so many lines of each kind")
    sample = parser.parse_args().sample
    faults = [*levels(), *uproar()]
    recognition(sample)
    sys.exit("\n".join(faults) or None)
