"""One checker for every game: random legal play ends, and whatever is not legal is refused."""

from collections import Counter
from random import Random

import pytest

from examples.pig import PIG
from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.making import ALL_NUMBERS, combinations
from kiosk.engine.dice import fair_dice, luck_of_throw
from kiosk.engine.events import Ended, Played, Thrown
from kiosk.engine.match import Match
from kiosk.engine.rules import PERSON, Expire, IllegalAction, Roll, Setup, Throw
from kiosk.games.catalogue import GAMES

SETUPS = [
    (game, Setup(game.key, (PERSON,) * players, mode))
    for game in (*GAMES.values(), PIG)
    for mode in [mode.key for mode in game.modes] or [None]
    for players in sorted({game.players[0], 2, game.players[-1]} & set(game.players))
]


@pytest.mark.parametrize(("game", "setup"), SETUPS, ids=[str(tuple(s)) for _, s in SETUPS])
@pytest.mark.parametrize("seed", range(5))
def test_random_play(game, setup, seed):
    rng, heard, met = Random(seed), [], {repr(action): action for action in (Expire(), Roll())}
    match = Match(game, setup, game.first_state(setup, goal=2500), seed)
    match.listeners.append(heard.append)
    for now in range(20_000):
        before = match.state
        legal = [*before.legal_actions(), *[Roll()] * bool(before.dice_wanted)]
        assert bool(legal) == (match.outcome is None)
        assert before.to_act or match.only_way_on or before.countdowns or match.outcome
        kinds = {type(action) for action in legal}
        met |= {type(action).__name__: action for action in legal}
        wrong_dice = Throw((1,) * (before.dice_wanted + 1)), Throw((7,) * before.dice_wanted)
        for action in (*(it for it in met.values() if type(it) not in kinds), *wrong_dice):
            with pytest.raises(IllegalAction):
                match.act(action, now)
        if not legal:
            break
        match.act(rng.choice(legal), now)
        if match.in_air:
            with pytest.raises(IllegalAction, match="mid-throw"):
                match.act(legal[0], now)
            match.land(now)
        assert all(new >= old for old, new in zip(before.scores, match.state.scores, strict=True))
    assert [event for event in heard if isinstance(event, Ended)] == [Ended(match.outcome)]
    assert heard[-1] == Ended(match.outcome)
    thrown = [event.dice for event in heard if isinstance(event, Thrown)]
    played = [event.action for event in heard if isinstance(event, Played)]
    assert thrown == [action.dice for action in played if isinstance(action, Throw)]
    fair = [fair_dice(luck_of_throw(seed, n), len(dice)) for n, dice in enumerate(thrown)]
    assert (thrown == fair) == all(event.fair for event in heard if isinstance(event, Thrown))
    assert (thrown == fair) == (game.key != "training")


@pytest.mark.parametrize(
    ("mode", "dice", "ways"),
    [
        ("addition", (4, 2), "6 15 24 123"),
        ("subtraction", (2, 2), "8 17 26 35 125 134"),
        ("subtraction", (5, 3), "4 13"),
    ],
)
def test_worked_targets(mode, dice, ways):
    found = combinations(ALL_NUMBERS, Fact.of(mode, dice).target)
    assert " ".join("".join(map(str, way)) for way in found) == ways


def test_dice_are_fair_alone_and_one_after_another():
    faces = [face for index in range(12_000) for face in fair_dice(luck_of_throw(1, index), 2)]
    # 99.9th percentiles of chi-squared with 35 degrees of freedom.
    for pairs in (
        zip(faces[::2], faces[1::2], strict=True),
        zip(faces[1::2], faces[2::2], strict=False),
    ):
        counts = Counter(pairs)
        expected = counts.total() / 36
        assert len(counts) == 36
        assert sum((seen - expected) ** 2 / expected for seen in counts.values()) < 66.6
