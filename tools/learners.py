"""Model children in Training: `python -m tools.learners` prints the table in docs/training.md.

It is a model and no more: its numbers are guesses, not fitted to any child. Each fact has a
strength from 0 to 1, which sets the chance of a right answer and how long it takes. Being asked
raises it, by less if it was asked only just before; and a little is forgotten between bouts.
The same children are also given fair dice, for comparison.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from kiosk.arithmetic.facts import FACTS, Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import USUAL_PACE, Memory, fluent, is_weak
from kiosk.config.schema import Timings
from kiosk.engine.rules import PERSON, Expire, Plan, Setup, Throw
from kiosk.games.training import rules
from kiosk.games.training.rules import Options, Phase, State
from kiosk.games.training.show import RIGHT_SECONDS

BOUTS, CHILDREN = 30, 100
#: The share of a fact's strength that is lost between bouts, at half strength.
FORGETS = 0.02
#: A fact that is asked again with fewer others between teaches less.
FULL_GAP = 3
SOON = 10


class Kind(NamedTuple):
    #: The strength, to begin with, of the smallest sum and of the largest.
    easiest: float
    hardest: float
    #: The share of what is still to learn that one asking teaches.
    learns: float
    #: Seconds for a sum that is known perfectly, and for one not known at all.
    fastest: float = 2.0
    slowest: float = 11.0
    #: How many facts, anywhere, start at nothing.
    holes: int = 0
    pace: int = USUAL_PACE


KINDS = {
    "Beginner": Kind(0.7, 0.1, learns=0.2),
    "Struggling": Kind(0.5, 0.0, learns=0.08, fastest=3.0),
    "Struggling, given 12 s": Kind(0.5, 0.0, learns=0.08, fastest=3.0, pace=12),
    "Middling": Kind(0.95, 0.5, learns=0.2),
    "Four gaps": Kind(1.0, 0.95, learns=0.1, holes=4),
    "Right but slow": Kind(1.0, 0.9, learns=0.1, fastest=7.5),
    "Slow, given 12 s": Kind(1.0, 0.9, learns=0.1, fastest=7.5, pace=12),
    "Quick": Kind(1.0, 1.0, learns=0.2, fastest=1.6),
}


class Asked(NamedTuple):
    fact: Fact
    right: bool
    #: Whether the cabinet had it as slow or missed, and how many facts it had so.
    weak: bool
    weak_facts: int
    #: Whether the child had met it, and how many facts they had.
    known: bool
    met: int


@dataclass
class Child:
    kind: Kind
    mode: str
    rng: Random
    fair_dice: bool = False
    memory: Memory = ()

    def __post_init__(self) -> None:
        kind, facts = self.kind, FACTS[self.mode]
        slope = (kind.hardest - kind.easiest) / 10
        self.strength = {fact: kind.easiest + slope * (sum(fact.operands) - 2) for fact in facts}
        self.strength |= dict.fromkeys(self.rng.sample(facts, kind.holes), 0.0)

    def bout(self) -> list[Asked]:
        """Played by the real rules, with the cabinet's waits between sums."""
        options = Options(helps=(Help(pace=self.kind.pace),), memory=self.memory)
        state = rules.start(Setup("training", (PERSON,), self.mode), options)
        now, asked = 0.0, list[Asked]()
        while state.winners is None:
            state, _ = rules.apply(state, Throw(self._dice(state)), now)
            if state.phase is Phase.SOLVING:
                state, now = self._answer(state, now, asked)
            now += RIGHT_SECONDS + Timings().tumble
        self.memory = state.memory
        for fact, strength in self.strength.items():
            self.strength[fact] -= 4 * FORGETS * strength * (1 - strength)
        return asked

    def _dice(self, state: State) -> tuple[int, ...]:
        if self.fair_dice:
            return self.rng.randint(1, 6), self.rng.randint(1, 6)
        return state.deal(self.rng)

    def _answer(self, state: State, now: float, asked: list[Asked]) -> tuple[State, float]:
        kind, fact, strength = self.kind, state.fact, self.strength[state.fact]
        seconds = kind.slowest + (kind.fastest - kind.slowest) * strength
        now += seconds * self.rng.lognormvariate(0, 0.2)
        while (due := min((c.ends for c in state.countdowns), default=None)) and due <= now:
            state, _ = rules.apply(state, Expire(), due)
        if state.winners is not None:
            return state, now

        right = self.rng.random() < 0.4 + 0.58 * strength
        weak = [trace.fact for trace in state.memory if is_weak(trace.times, state.pace)]
        gap = min(_others_since(fact, asked), FULL_GAP)
        self.strength[fact] += kind.learns * (1 - strength) * (1 + gap) / (1 + FULL_GAP)
        met = dict(state.memory)
        asked.append(Asked(fact, right, fact in weak, len(weak), fact in met, len(met)))
        if not right:
            state = _enter(state, state.numbers, now)
        return _enter(state, state.ways[0], now), now


def _enter(state: State, picks: tuple[int, ...], now: float) -> State:
    for action in rules.steps(state, 0, Plan(picks)):
        state, _ = rules.apply(state, action, now)
    return state


def _others_since(fact: Fact, asked: list[Asked]) -> int:
    return next((n for n, other in enumerate(reversed(asked)) if other.fact == fact), FULL_GAP)


class Findings(NamedTuple):
    #: Of the sums in bouts that had two or more weak facts throughout, the share that were weak.
    work: float | None
    #: How many times as often a weak fact is asked as another that has been met.
    weak_return: float | None
    #: The share of misses that were asked again within SOON throws, in that bout or the next.
    followed_up: float | None
    right: float
    #: The share of sums that came again with fewer than two others between.
    crowded: float
    different: float
    #: The bout in which the middle child, and the last, had met every fact; None for never.
    all_met: float | None
    all_met_by: float | None
    fluent: float


def study(
    kind: Kind, mode: str = "addition", children: int = CHILDREN, fair_dice: bool = False
) -> Findings:
    group = [Child(kind, mode, Random(seed), fair_dice) for seed in range(children)]
    bouts, all_met = list[list[Asked]](), list[float]()
    followed_up = list[bool]()
    for child in group:
        sizes = []
        for _ in range(BOUTS):
            bouts.append(child.bout())
            sizes.append(len(child.memory))
        followed_up += _followed_up([asked for bout in bouts[-BOUTS:] for asked in bout])
        everything = len(FACTS[mode])
        all_met.append(sizes.index(everything) + 1 if everything in sizes else BOUTS + 1)
    with_work = (bout for bout in bouts if all(asked.weak_facts >= 2 for asked in bout))
    return Findings(
        work=_share(asked.weak for bout in with_work for asked in bout),
        weak_return=_weak_return([asked for bout in bouts for asked in bout]),
        followed_up=_share(followed_up),
        right=fmean(asked.right for bout in bouts for asked in bout),
        crowded=fmean(_others_since(a.fact, b[:n]) < 2 for b in bouts for n, a in enumerate(b)),
        different=fmean(len({asked.fact for asked in bout}) for bout in bouts),
        all_met=median(all_met) if median(all_met) <= BOUTS else None,
        all_met_by=max(all_met) if max(all_met) <= BOUTS else None,
        fluent=fmean(fluent(child.memory, mode, kind.pace) for child in group),
    )


def _share(cases: Iterable[bool]) -> float | None:
    return fmean(found) if (found := list(cases)) else None


def _followed_up(sums: list[Asked]) -> list[bool]:
    misses = (n for n, asked in enumerate(sums[:-SOON]) if not asked.right)
    return [any(later.fact == sums[n].fact for later in sums[n + 1 :][:SOON]) for n in misses]


def _weak_return(sums: list[Asked]) -> float | None:
    """Only throws at which there were both kinds to choose from count."""
    mixed = [asked for asked in sums if asked.known and 0 < asked.weak_facts < asked.met]
    weak = sum(asked.weak / asked.weak_facts for asked in mixed)
    others = sum((not asked.weak) / (asked.met - asked.weak_facts) for asked in mixed)
    return weak / others if others else None


COLUMNS = {
    "Weak share": "{:.0%}",
    "Weak come back": "{:.1f}×",
    "Misses asked again soon": "{:.0%}",
    "Right": "{:.0%}",
    "Too soon": "{:.0%}",
    "Facts a bout": "{:.0f}",
    "All met by bout": "{:.0f}",
    "Slowest": "{:.0f}",
    "Fluent at the end": "{:.1f}",
}


def main() -> None:
    print(f"| Child | {' | '.join(COLUMNS)} |\n{'| --- ' * (len(COLUMNS) + 1)}|")
    for name, kind in KINDS.items():
        coached, fair = study(kind), study(kind, fair_dice=True)
        cells = (
            "{} ({})".format(*("-" if value is None else form.format(value) for value in both))
            for form, *both in zip(COLUMNS.values(), coached, fair, strict=True)
        )
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
