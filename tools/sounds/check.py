"""Measures the clips as they are shipped, and fails if any falls short: `make sound-check`."""

import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from tqdm import tqdm

from kiosk.config.schema import Sound
from kiosk.hal.speaker import MixerSpeaker
from kiosk.sound.bank import Clips
from kiosk.sound.cues import Cue, Effect, Music, every_sound
from kiosk.sound.lines import every_line
from kiosk.sound.voice import seconds_by_line
from tools.sounds.announcer import LANGUAGE
from tools.sounds.audio import Audio, peak
from tools.sounds.levels import MUSIC, VOICE, Kind, kind_of
from tools.sounds.mastering import decoded
from tools.sounds.recognisers import JUDGE, SECOND_OPINION, is_heard_as, transcribe, words

CLIPS = Clips()
WIDEST_SPREAD = 3.0
FULL_SCALE = 32_767
UPROAR_SECONDS = 60


def levels() -> Iterator[str]:
    by_kind: dict[Kind, list[Path]] = defaultdict(list)
    for sound in every_sound():
        by_kind[kind_of(sound)] += CLIPS.takes(sound)
    by_kind[MUSIC] = [CLIPS.music(track) for track in Music]
    by_kind[VOICE] = [CLIPS.line(line, LANGUAGE) for line in every_line()]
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


def speech() -> Iterator[str]:
    lines = list(every_line())
    for whisper in (JUDGE, SECOND_OPINION):
        heard = {
            line: transcribe(_read(CLIPS.line(line, LANGUAGE)), whisper)
            for line in tqdm(lines, whisper, leave=False, disable=None)
        }
        misheard = [line for line in lines if not is_heard_as(line, heard[line])]
        print(f"{whisper} hears {len(lines) - len(misheard)} of {len(lines)} lines rightly")
        for line in misheard:
            print(f"  {line!r} as {heard[line]!r}")
            if whisper == JUDGE and len(words(line)) >= 3:
                yield f"{line!r} is misheard"


def _play_everything(speaker: MixerSpeaker) -> None:
    """Two cues and an effect every second, with the announcer speaking about half the time."""
    luck, lines = Random(1), list(seconds_by_line(LANGUAGE))
    speaker.loop(Music.TITLE, 1)
    for tick in range(2 * UPROAR_SECONDS):
        speaker.play(luck.choice(list(Cue)), 1)
        if tick % 2 == 0:
            speaker.play(luck.choice(list(Effect)), 1)
        if tick % 9 == 0:
            speaker.say(luck.choice(lines), LANGUAGE, 1)
        time.sleep(0.5)


def _read(clip: Path) -> Audio:
    return decoded(clip.read_bytes())


if __name__ == "__main__":
    sys.exit("\n".join([*levels(), *uproar(), *speech()]) or None)
