"""Makes the clips: `make sounds`, or for some of them `make sounds ARGS="--only music"`."""

import argparse
from pathlib import Path

from tqdm import tqdm

from kiosk.sound.bank import Clips
from tools.catalogues import spoken_lines
from tools.sounds import announcer, band, cues
from tools.sounds.audio import luck_for
from tools.sounds.levels import MUSIC, kind_of
from tools.sounds.mastering import mastered, save
from tools.sounds.music import PIECES
from tools.sounds.script import LANGUAGES

CLIPS = Clips()


def make_sounds() -> None:
    made = set()
    for name, number, audio in tqdm(cues.takes(), "sounds", disable=None):
        save(mastered(audio, kind_of(name)), CLIPS.take(name, number))
        made.add(CLIPS.take(name, number))
    _keep_only(made, CLIPS.folder / "sounds")


def make_music() -> None:
    for track, piece in tqdm(PIECES.items(), "music", disable=None):
        save(mastered(band.play(piece, luck_for(track)), MUSIC), CLIPS.music(track))


def make_voice(only_new: bool = False) -> None:
    lines = list(spoken_lines())
    for language in LANGUAGES:
        announcer.bring_up_to_date(lines, language, only_new)


def make_new_lines() -> None:
    make_voice(only_new=True)


def _keep_only(clips: set[Path], folder: Path) -> None:
    for unused in set(folder.rglob("*.ogg")) - clips:
        unused.unlink()


JOBS = {
    "sounds": make_sounds,
    "music": make_music,
    "voice": make_voice,
    "new-lines": make_new_lines,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=JOBS, default=["sounds", "music", "voice"])
    for job in parser.parse_args().only:
        JOBS[job]()
