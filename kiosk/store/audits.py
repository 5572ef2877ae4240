"""The names that audits are counted under, and the report that operators read."""

from collections import Counter

from msgspec import Struct

from kiosk.controls import Control
from kiosk.engine.dice import FACES
from kiosk.engine.rules import Setup
from kiosk.store.records import Records
from kiosk.text.words import Message, Text, _

PLAY_SECONDS = "play-seconds"
POWER_CUTS = "power-cuts"
STARTED, FINISHED = "started/", "finished/"


def kind(setup: Setup) -> str:
    """The name that a game is counted under. Each of its modes is counted apart."""
    return f"{setup.game}-{setup.mode}" if setup.mode else setup.game


def started(setup: Setup) -> str:
    return STARTED + kind(setup)


def finished(setup: Setup) -> str:
    return FINISHED + kind(setup)


def pressed(control: Control) -> str:
    return f"presses/{control}"


def rolled(face: int) -> str:
    return f"faces/{face}"


class Report(Struct, frozen=True):
    """The audits as an operator reads them: games, play time, presses, dice and faults."""

    #: Mode → {"started", "finished"}, for the modes that have been played.
    games: dict[str, dict[str, int]]
    play_seconds: int
    presses: dict[str, int]
    faces: dict[int, int]
    power_cuts: int
    #: Newest first.
    faults: list[Text]

    @property
    def play_time(self) -> Message:
        hours, minutes = divmod(self.play_seconds // 60, 60)
        return _("{hours} h {minutes} min", hours=hours, minutes=minutes)

    @property
    def most_pressed(self) -> list[tuple[str, int]]:
        return Counter(self.presses).most_common()

    def share(self, face: int) -> float:
        return self.faces[face] / max(1, sum(self.faces.values()))


def report(records: Records) -> Report:
    def total(name: str) -> int:
        return records.audits.get(name, 0)

    modes = sorted(
        name.removeprefix(STARTED) for name in records.audits if name.startswith(STARTED)
    )
    return Report(
        games={m: {"started": total(STARTED + m), "finished": total(FINISHED + m)} for m in modes},
        play_seconds=total(PLAY_SECONDS),
        presses={control.value: total(pressed(control)) for control in Control},
        faces={face: total(rolled(face)) for face in FACES},
        power_cuts=total(POWER_CUTS),
        faults=list(reversed(records.faults)),
    )
