"""Model children in Career: `python -m tools.careers` prints the tables in docs/career.md.

They are models and no more: their numbers are guesses, not fitted to any child. Each plays by the
real rules, trainer and ladder. The trainer was tuned on `Steady` children only. The other ways of
learning were written to differ from that one, and the trainer was not changed to suit them.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from math import exp
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import remember
from kiosk.arithmetic.pads import button_for
from kiosk.club import career, trainer
from kiosk.club.boxers import Boxer, Card
from kiosk.club.career import Kind
from kiosk.club.ladder import GYMS
from kiosk.engine.rules import PERSON, Expire, Setup
from kiosk.games.career import rules
from kiosk.games.career.rules import Begin, Enter, Options, Phase, Pick, State

BOUTS, CHILDREN = 60, 20
FIRST_TABLE = next(gym.place for gym in GYMS if gym.key.startswith("table"))
#: By fact: its gym's place, and how far through that gym's own facts it is, from 0 to 1.
WHERE = {
    fact: (gym.place, at / len(gym.own_facts))
    for gym in GYMS
    for at, fact in enumerate(gym.own_facts)
}


class Ability(NamedTuple):
    #: The gyms below this place are known already.
    knows: int
    #: From 0 to 1, how much one lesson teaches.
    learns: float
    #: Seconds for a fact that is known, and the chance of a slip even then.
    seconds: float
    slips: float
    #: The chance of working out the easiest fact of a gym that is new. The hardest has a third.
    works_out: float


class Steady:
    """Each fact has a strength, which every asking raises and every bout wears down a little."""

    def __init__(self, ability: Ability, luck: Random) -> None:
        self.ability, self.luck = ability, luck
        self.strength = {fact: float(place < ability.knows) for fact, (place, _) in WHERE.items()}
        self.clock = 0
        self.last_asked: dict[Fact, int] = {}

    def recall(self, fact: Fact) -> float:
        """The chance that the answer is simply remembered."""
        return self.strength[fact]

    def practise(self, fact: Fact, right: bool) -> None:
        self.strength[fact] += self.ability.learns * (1 - self.strength[fact])

    def rest(self) -> None:
        for fact in self.last_asked:
            self.strength[fact] -= 0.08 * self.strength[fact] * (1 - self.strength[fact])

    def answer(self, corner: rules.Corner) -> tuple[int, float]:
        """The button that is pressed, and the seconds taken."""
        ability, luck, fact = self.ability, self.luck, corner.fact
        place, depth = WHERE[fact]
        # A gym more than two beyond anything learnt cannot be worked out at all.
        reach = max((WHERE[each][0] for each in self.learnt), default=ability.knows - 1)
        in_reach = place <= max(reach, ability.knows - 1) + 2
        remembered = luck.random() < self.recall(fact)
        worked_out = in_reach and luck.random() < ability.works_out * (1 - 2 / 3 * depth)
        right = (remembered or worked_out) and luck.random() >= ability.slips
        seconds = ability.seconds * (1 if remembered else 2) * luck.lognormvariate(0, 0.2)
        self.practise(fact, right)
        self.clock += 1
        self.last_asked[fact] = self.clock
        return button_for(fact.target) if right else luck.choice(corner.buttons), seconds

    @property
    def learnt(self) -> Iterator[Fact]:
        return (fact for fact in self.last_asked if self.strength[fact] > 0.7)


class AllOrNothing(Steady):
    """A fact is either known or not. An asking may teach it outright, and a bout may wipe it."""

    def practise(self, fact: Fact, right: bool) -> None:
        if self.luck.random() < self.ability.learns:
            self.strength[fact] = 1.0

    def rest(self) -> None:
        for fact in self.last_asked:
            if WHERE[fact][0] >= self.ability.knows and self.luck.random() < 0.015:
                self.strength[fact] = 0.0


class Fading(Steady):
    """A fact is fresh just after it is asked, and fades. Only spaced askings slow the fading."""

    def __init__(self, ability: Ability, luck: Random) -> None:
        super().__init__(ability, luck)
        #: In sums asked.
        self.lasts: dict[Fact, float] = {}

    def recall(self, fact: Fact) -> float:
        if WHERE[fact][0] < self.ability.knows:
            return 1.0
        gap = self.clock - self.last_asked.get(fact, 0)
        return exp(-gap / self.lasts[fact]) if fact in self.lasts else 0.0

    def practise(self, fact: Fact, right: bool) -> None:
        lasts, faded = self.lasts.get(fact, 30 * self.ability.learns), 1 - self.recall(fact)
        self.lasts[fact] = lasts * (1 + 10 * self.ability.learns * faded * (fact in self.lasts))
        self.strength[fact] = min(1.0, self.lasts[fact] / 60)

    def rest(self) -> None:
        self.clock += 5


class Guessing(Steady):
    def answer(self, corner: rules.Corner) -> tuple[int, float]:
        return self.luck.choice(corner.buttons), 1.0


ABILITIES = {
    "Quick, knows + and −": Ability(FIRST_TABLE, 0.5, 2.0, 0.02, 0.5),
    "Middling": Ability(3, 0.3, 3.5, 0.04, 0.7),
    "Struggling": Ability(0, 0.15, 6.0, 0.08, 0.7),
    "Always right, at 7 s": Ability(3, 1.0, 7.0, 0.0, 3.0),
    "Knows it all": Ability(len(GYMS), 0.5, 2.0, 0.02, 1.0),
}


class Bout(NamedTuple):
    """What one bout was, and what it brought."""

    kind: Kind
    place: int
    sums: int
    hits: int
    new_facts: int
    stars: int
    knockout: bool
    title: bool
    seconds: float


def fight(child: Steady, state: State) -> tuple[State, float]:
    """One bout to its end, with each lesson watched through."""
    now, (state, _) = 0.0, rules.apply(state, Begin(), 0.0)
    while state.winners is None:
        (corner,) = state.corners
        if not corner.buttons:
            state, _ = rules.apply(state, Expire(), now := corner.due)
            continue
        button, seconds = button_for(corner.fact.target), child.ability.seconds
        if corner.phase is Phase.ASKING:
            button, seconds = child.answer(corner)
        now += min(seconds, rules.STUCK_AFTER - 1)
        for action in (Pick(0, button), Enter(0)):
            state, _ = rules.apply(state, action, now)
    return state, now


def live(child: Steady, bouts: int = BOUTS, boxer: Boxer | None = None) -> Iterator[Bout]:
    """A career in which the child always takes the bout that the map offers."""
    boxer = boxer or Boxer(Card("model", "cat", "red"))
    for _ in range(bouts):
        gym, luck = career.home_gym(boxer), child.luck
        kind = career.next_kind(boxer, gym) if career.is_placed(boxer) else Kind.TRY_OUT
        options = Options(
            gym.key, kind, (trainer.deal(boxer, gym, kind, luck),), luck.randrange(9999)
        )
        state, seconds = fight(child, rules.start(Setup("career", (PERSON,)), options))
        (corner,), before, result = state.corners, boxer, state.result(0)
        boxer = career.after(replace(boxer, memory=remember(boxer.memory, corner.answers)), result)
        child.rest()
        yield Bout(
            kind,
            gym.place,
            len(corner.deck.asked),
            corner.hits,
            len(boxer.memory) - len(before.memory),
            career.stars(boxer, gym) - career.stars(before, gym),
            result.knockout,
            boxer.belts != before.belts,
            seconds,
        )


def longest_wait(bouts: list[Bout], earned: Callable[[Bout], object]) -> int:
    """The most bouts in a row that it took to earn something, the one that did so included."""
    places = [-1, *(at for at, bout in enumerate(bouts) if earned(bout)), len(bouts)]
    return min(len(bouts), max(later - earlier for earlier, later in pairwise(places)))


class Findings(NamedTuple):
    #: The most try-outs that any child had, and the middle child's gyms, from 1: first and last.
    try_outs: int
    placed_at: float
    reached: float
    #: The share of sums that were right at the first try: on average, and for the worst off.
    right: float
    least_right: float
    titles: float
    #: The longest that any child waited for a star or a title; and for those or a knockout.
    wait_for_star: int
    wait_for_anything: int
    #: How many children still had a title of their ladder to win.
    unfinished: int


def study(model: type[Steady], ability: Ability, children: int = CHILDREN) -> Findings:
    careers = [list(live(model(ability, Random(seed)))) for seed in range(children)]
    placed = [[bout for bout in each if bout.kind is not Kind.TRY_OUT] for each in careers]
    right = [sum(b.hits for b in each) / sum(b.sums for b in each) for each in careers]
    at_the_top = [[b.title and b.place == len(GYMS) - 1 for b in each] for each in placed]
    # Once the last title is won, the map offers a choice, and there is no next bout to wait for.
    climbs = [
        each[: [*top, True].index(True) + 1] for each, top in zip(placed, at_the_top, strict=True)
    ]
    return Findings(
        try_outs=max(BOUTS - len(each) for each in placed),
        placed_at=median(each[0].place + 1 for each in placed),
        reached=median(each[-1].place + 1 for each in placed),
        right=fmean(right),
        least_right=min(right),
        titles=fmean(sum(bout.title for bout in each) for each in careers),
        wait_for_star=max(longest_wait(each, lambda b: b.stars or b.title) for each in climbs),
        wait_for_anything=max(
            longest_wait(each, lambda b: b.stars or b.knockout) for each in climbs
        ),
        unfinished=sum(not any(top) for top in at_the_top),
    )


HEADINGS = (
    "Child | Learns | Try-outs | Placed at | Reached | Right (worst) | Titles"
    " | Wait for a star | Wait for anything | Not finished"
)
ROW = "{} | {:g} | {:g} | {:.0%} ({:.0%}) | {:.1f} | {} | {} | {}"


def main() -> None:
    print(f"| {HEADINGS} |\n{'| --- ' * 10}|")
    rows = [
        (name, model, ability)
        for name, ability in ABILITIES.items()
        for model in ((Steady, AllOrNothing, Fading) if name[0] in "QMS" else (Steady,))
    ]
    for name, model, ability in (*rows, ("Guesser", Guessing, ABILITIES["Struggling"])):
        print(f"| {name} | {model.__name__} | {ROW.format(*study(model, ability))} |")


if __name__ == "__main__":
    main()
