"""The computer's answers in Number Knockout."""

from dataclasses import dataclass
from functools import partial
from random import Random

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.making import Numbers, combinations
from kiosk.engine.rules import Level, Plan, Player
from kiosk.games.knockout.rules import State
from kiosk.games.knockout.solver import Aim, best_way


@dataclass(frozen=True, slots=True)
class _Skill:
    #: The chance of a wrong sum, and of looking for the best way instead of taking any.
    slips: float
    care: float
    #: In a race, the seconds taken over the easiest sum and over each button.
    sum_seconds: float
    button_seconds: float


_SKILLS = {
    Level.ROOKIE: _Skill(slips=0.2, care=0.0, sum_seconds=7.0, button_seconds=0.7),
    Level.CONTENDER: _Skill(slips=0.07, care=0.6, sum_seconds=2.8, button_seconds=0.45),
    Level.CHAMP: _Skill(slips=0.0, care=1.0, sum_seconds=1.2, button_seconds=0.3),
}
#: The share of a countdown that the slowest second try takes.
_LAST_MOMENT = 0.9


def answer(level: Level, state: State, seat: int, rng: Random) -> Plan:
    """What a computer in this seat enters, perhaps wrongly, and how long it takes."""
    if not state.is_thinking(seat):
        raise ValueError(f"seat {seat} has no roll to answer in phase {state.phase.name}")
    skill = _SKILLS[level]
    form = Level.ROOKIE if state.even_match and _is_ahead(state, seat) else level
    numbers = _way(state, seat, form, rng)
    if rng.random() < _SKILLS[form].slips:
        numbers = _slip(state, seat, rng) or numbers
    if state.rules.race:
        seconds = _reaction(state, seat, skill) + skill.button_seconds * len(numbers)
        seconds *= rng.triangular(0.75, 1.35, 0.95)
    else:
        seconds = 0.9 + 0.1 * len(numbers) + rng.uniform(0.0, 0.05)
    if state.corners[seat].fault:
        seconds = min(seconds, _LAST_MOMENT * state.rules.countdown)
    return Plan(numbers, seconds=seconds)


def _is_ahead(state: State, seat: int) -> bool:
    """On points or, with those level, on getting in first. An even match has it ease off then."""
    mine, theirs = ((state.scores[s], state.tallies[s].firsts) for s in (seat, 1 - seat))
    return mine > theirs


def child(state: State, seat: int, rng: Random, slower_by: float = 0.0) -> Plan:
    """A model of a six-year-old: any way at all, slowly, and one entry in seven wrong.

    A second try takes 3 to 6 seconds, so a third of them miss the countdown.
    """
    wrong = _slip(state, seat, rng) if rng.random() < 1 / 7 else ()
    seconds = rng.uniform(3, 6) if state.corners[seat].fault else rng.uniform(8, 10) + slower_by
    return Plan(wrong or rng.choice(state.ways(seat)), seconds=seconds)


def _slip(state: State, seat: int, rng: Random) -> Numbers:
    """A fresh entry that misses the target by one or two; empty if there is none."""
    corner = state.corners[seat]
    for miss in (1, 2):
        near = (state.target - miss, state.target + miss)
        wrong = [way for target in near for way in combinations(corner.numbers, target)]
        if fresh := [way for way in wrong if way != corner.entry]:
            return rng.choice(fresh)
    return ()


def _way(state: State, seat: int, level: Level, rng: Random) -> Numbers:
    ways = state.ways(seat)
    if level is Level.ROOKIE:
        return rng.choice(ways[len(ways) // 2 :])  # the longer ways, which waste small numbers
    if rng.random() >= _SKILLS[level].care:
        return rng.choice(ways)
    rival = 1 - seat
    if state.rules.race and state.is_thinking(rival):
        theirs = state.ways(rival)
        if len(theirs) == 1 and theirs[0] in ways:
            return theirs[0]  # getting there first puts the rival out
    aim = Aim.STAYING_IN if state.rules.race else Aim.LOW_SCORE
    return best_way(state.corners[seat].numbers, ways, state.rules.mode, aim)


def _reaction(state: State, seat: int, skill: _Skill) -> float:
    """Seconds before the first button. Bigger dice, and taking away, are harder."""
    if state.corners[seat].fault or state.taken:
        return 0.3 * skill.sum_seconds  # a second look: the dice have been read already
    more_steps = len(operation_of(state.rules.mode).steps(*state.dice)) - 1
    effort = 1 + 0.04 * (sum(state.dice) - 2) + 0.25 * more_steps
    return skill.sum_seconds * effort


PLAYERS: dict[str, Player] = {
    **{level.value: partial(answer, level) for level in Level},
    "child": child,
    **{f"child+{lag}": partial(child, slower_by=lag) for lag in (0.3, 2, 5)},
}
