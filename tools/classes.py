"""A model class in class practice: `python -m tools.classes` prints the tables in docs/classes.md.

The children are the models of `tools.careers`, and no more. They work the buttons of a mock
cabinet, on its clock, and watch every lesson to its end.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kiosk.arithmetic.pads import button_for
from kiosk.club.classes import ClassList
from kiosk.club.needs import needs_of
from kiosk.games.career.rules import Phase
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.store.enrolment import plan
from kiosk.testing import MockCabinet
from tools.careers import ABILITIES, AllOrNothing, Fading, Steady

#: How many of each there are, in a class of 26.
MIX = {"Quick, knows + and −": 6, "Middling": 12, "Struggling": 6, "Always right, at 7 s": 2}
#: The least and the most seconds that a child takes to come when called.
WALK = 4.0, 16.0
STEP = 0.25


class Spar(NamedTuple):
    """One bout between two children. Each of these has a value for each."""

    abilities: tuple[str, ...]
    won: tuple[bool, ...]
    sums: tuple[int, ...]
    #: The share of the bout in which both had sums up with the same answer.
    alike: float


class Classroom:
    """A class of model children, and their cabinet."""

    def __init__(self, cabinet: MockCabinet, seed: int, mix: dict[str, int] = MIX) -> None:
        self.cabinet, self.luck = cabinet, Random(seed)
        self.stage = cabinet.backstage.stage
        names = list(Counter(mix).elements())
        (enrolment,) = plan([ClassList("3B", ("ABC",) * len(names))], self.stage.store.records)
        self.stage.store.change(enrolment.change)
        self.group = enrolment.group
        self.abilities = {
            card.id: name for card, name in zip(enrolment.joining, names, strict=True)
        }
        models = (Steady, AllOrNothing, Fading)
        self.children = {
            key: models[place % 3](ABILITIES[name], self.luck)
            for place, (key, name) in enumerate(self.abilities.items())
        }
        self.spars: list[Spar] = []

    def practise(self, away: int = 0) -> float:
        """One class practice, with so many children away. Returns its minutes."""
        cabinet, began = self.cabinet, self.cabinet.now
        absent = self.luck.sample(list(self.children), away)
        arrivals: dict[tuple[str, float], float] = {}
        ClassPractice(self.stage).begin(self.group)
        while self.stage.top.name != "roll-call" or self.stage.top.calls:
            top = self.stage.top
            if top.name == "game":
                self._spar()
            for panel, call in top.awaited.items() if top.name == "roll-call" else ():
                key = call.boxer.card.id, top.epoch + call.since
                arrives = arrivals.setdefault(key, cabinet.now + self.luck.uniform(*WALK))
                if key[0] not in absent and cabinet.now >= arrives:
                    cabinet.tap(f"p{panel + 1}.roll")
            cabinet.advance(STEP)
        for child in self.children.values():
            child.rest()
        return (cabinet.now - began) / 60

    def _spar(self) -> None:
        scene, cabinet = self.stage.top, self.cabinet
        seats = [seat for seat in scene.play.seats if seat.card]
        meant: dict[str, tuple[int, float]] = {}
        alike = []
        while self.stage.top is scene:
            state = scene.match.state
            for seat in seats:
                if (corner := state.corners[seat.number]).buttons:
                    occasion, child = state.occasion(seat.number), self.children[seat.card.id]
                    if occasion not in meant:
                        mended = button_for(corner.fact.target), child.ability.seconds
                        meant[occasion] = (
                            child.answer(corner) if corner.phase is Phase.ASKING else mended
                        )
                    button, seconds = meant[occasion]
                    if scene.now >= corner.since + seconds:
                        cabinet.tap(f"p{seat.side + 1}.{button}", f"p{seat.side + 1}.enter")
            one, other = state.corners
            alike.append(
                one.is_at_work and other.is_at_work and one.fact.target == other.fact.target
            )
            cabinet.advance(STEP)
        state = scene.match.state
        if seats[1:]:
            abilities = tuple(self.abilities[seat.card.id] for seat in seats)
            won = tuple(state.winners == (seat.number,) for seat in seats)
            sums = tuple(len(corner.deck.asked) for corner in state.corners)
            self.spars.append(Spar(abilities, won, sums, fmean(alike)))


def _times(classes: int = 5) -> Iterator[str]:
    yield "| Away | Minutes: least, mean and most |\n| --- | --- |"
    for away in (0, 1, 3):
        minutes = []
        for seed in range(classes):
            with TemporaryDirectory() as folder, MockCabinet(folder, seed=seed) as cabinet:
                room = Classroom(cabinet, seed)
                minutes += [room.practise(away) for _ in range(2)]
        yield f"| {away} | {min(minutes):.1f}, {fmean(minutes):.1f}, {max(minutes):.1f} |"


def _a_term(practices: int = 30) -> Iterator[str]:
    with TemporaryDirectory() as folder, MockCabinet(folder, seed=1) as cabinet:
        room = Classroom(cabinet, 1)
        for _ in range(practices):
            room.practise()
        needs = needs_of(room.stage.store.records.boxers)
    against = "Won, drawn and lost against a quick child"
    yield f"| Child | Sums a bout | {against} | Needs help | Ready for more |"
    yield "| --- " * 5 + "|"
    quick = next(iter(MIX))
    for name, count in MIX.items():
        own = [(spar, at) for spar in room.spars for at in (0, 1) if spar.abilities[at] == name]
        met = [(s.won[at], s.won[1 - at]) for s, at in own if s.abilities[1 - at] == quick]
        record = (met.count(result) for result in ((True, False), (False, False), (False, True)))
        listed = (sum(room.abilities[r.boxer.card.id] == name for r in each) for each in needs[:2])
        sums = fmean(spar.sums[at] for spar, at in own)
        cells = (
            name,
            f"{sums:.1f}",
            ", ".join(map(str, record)),
            *(f"{n} of {count}" for n in listed),
        )
        yield f"| {' | '.join(cells)} |"
    alike = fmean(spar.alike for spar in room.spars)
    yield f"\nBoth had the same answer for {alike:.2%} of the time."


def main() -> None:
    print(*_times(), "", *_a_term(), sep="\n")


if __name__ == "__main__":
    main()
