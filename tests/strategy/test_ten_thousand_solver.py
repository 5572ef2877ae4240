import subprocess
import sys
from collections import Counter
from functools import cache, partial
from itertools import product
from random import Random

import pytest

from kiosk.games.ten_thousand.scoring import (
    STANDARD,
    HouseRules,
    best_score,
    keep_score,
    legal_keeps,
)
from kiosk.games.ten_thousand.solver import stakes, table
from kiosk.games.ten_thousand.solver.moves import turn_for_points, turn_for_the_win
from kiosk.games.ten_thousand.solver.odds import DICE_COUNTS, bust_chance, outcomes
from kiosk.games.ten_thousand.solver.turn import NEVER, Stakes, Turn
from kiosk.strategy import win_chance
from tests.strategy.positions import ready

PLAIN = HouseRules(four_and_pair_is_three_pairs=False, doubling=False)
SCORES = [0, *range(1_000, 10_000, 50)]


@cache
def every_throw(dice):
    return Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=dice))


@pytest.mark.parametrize("rules", [STANDARD, PLAIN])
def test_bust_chances_agree_with_the_rules(rules):
    for dice, known in zip(DICE_COUNTS, [4, 16, 60, 204, 600, 1080], strict=True):
        busts = sum(n for throw, n in every_throw(dice).items() if not best_score(throw, rules))
        assert busts == known
        assert bust_chance(dice, rules) == known / 6**dice
        assert sum(each.chance for each in outcomes(dice, rules)) == pytest.approx(
            1 - known / 6**dice
        )


@pytest.mark.parametrize("dice", [0, 7])
def test_a_bust_chance_needs_a_real_throw(dice):
    with pytest.raises(ValueError, match="1 to 6 dice"):
        bust_chance(dice, STANDARD)


def test_a_turn_played_for_points_averages_the_known_figure():
    assert 50 * turn_for_points(True, STANDARD).roll(0, 6) == pytest.approx(590.66, abs=0.005)


def test_the_starting_player_wins_the_known_share():
    assert win_chance(0, 0) == pytest.approx(0.5293, abs=5e-5)


def test_the_table_is_whole_and_small():
    assert table.PATH.stat().st_size == 4 * table.SIZE**2 < 200_000


def test_sampled_entries_follow_from_their_neighbours():
    rng = Random(1)
    corners = product([0, 1_000, 9_950], repeat=2)
    for mine, theirs in [*corners, *(rng.choices(SCORES, k=2) for _ in range(100))]:
        solved = turn_for_the_win(ready(mine, theirs)).roll(0, 6)
        assert solved == pytest.approx(win_chance(mine, theirs), abs=1e-9)


def test_an_entry_follows_from_the_rules_with_no_short_cuts():
    mine, theirs = 9_400, 9_650
    bust = 1 - win_chance(theirs, mine)

    @cache
    def choices(throw):
        return [(keep_score(keep), len(throw) - len(keep) or 6) for keep in legal_keeps(throw)]

    def roll(points, dice):
        total = 0.0
        for throw, ways in every_throw(dice).items():
            after = [worth(points + scored, left) for scored, left in choices(throw)]
            total += ways * max(after, default=bust)
        return total / 6**dice

    @cache
    def worth(points, dice):
        bank = 1 - win_chance(theirs, mine + points)
        return max(bank, roll(points, dice)) if points < 8_000 else bank

    for points in range(8_000, 0, -50):
        worth(points, 6)  # from the top down, to keep the recursion shallow
    assert roll(0, 6) == pytest.approx(win_chance(mine, theirs), abs=1e-9)


PLAYED_FOR = {
    "the win": partial(stakes.for_the_win, 150, (120,)),
    "a win where a smaller bank can be better": partial(stakes.for_the_win, 150, (195,)),
    "the final round": partial(stakes.for_the_final_round, 180, 205, ()),
    "the final round with a turn to come": partial(stakes.for_the_final_round, 190, 200, (150,)),
    "the fewest turns": partial(stakes.for_fewest_turns, 170),
}


@pytest.mark.parametrize("rules", [STANDARD, PLAIN])
@pytest.mark.parametrize("what", PLAYED_FOR)
def test_the_compiled_sweep_agrees_with_the_plain_sum(what, rules):
    played_for = PLAYED_FOR[what](rules)
    turn = Turn(played_for, rules)
    for held, dice in product(range(played_for.horizon + 10), DICE_COUNTS):
        roll = bust_chance(dice) * played_for.bust(held) + sum(
            chance * max(turn.worth(held + gain.steps, gain.dice) for gain in gains)
            for chance, gains in outcomes(dice, rules)
        )
        assert turn.roll(held, dice) == pytest.approx(roll, abs=1e-12)
        if held < played_for.horizon:
            assert turn.worth(held, dice) == pytest.approx(max(turn.bank(held), roll), abs=1e-12)


def test_a_turn_in_which_fewer_dice_are_better_is_solved_without_short_cuts():
    best_to_bust = Stakes(lambda held: NEVER if held < 9 else 0.1, lambda held: 1.0, horizon=9)
    turn = Turn(best_to_bust, STANDARD)
    assert turn.worth(3, 1) > turn.worth(3, 6)
    plain = bust_chance(3) + sum(
        chance * max(turn.worth(gain.steps, gain.dice) for gain in gains)
        for chance, gains in outcomes(3, STANDARD)
    )
    assert turn.worth(0, 3) == pytest.approx(plain, abs=1e-12)


def test_banking_9950_can_beat_banking_10000():
    assert win_chance(9_500, 9_950) < win_chance(9_500, 10_000)


def test_a_rival_past_the_goal_means_the_final_turn():
    # Only a bust at once, or a lone 5 and then a bust for a tie, falls short from 50 behind.
    assert 0.97 < win_chance(9_950, 10_000) < 1 - bust_chance(6)
    assert win_chance(9_000, 11_000) == win_chance(8_000, 10_000) < win_chance(8_050, 10_000)
    assert win_chance(0, 1_000_000) == 0


@pytest.mark.parametrize("scores", [(25, 0), (0, 1_010), (-50, 0), (0, -50), ("0", 0), (0, None)])
def test_a_score_that_cannot_be_is_refused(scores):
    with pytest.raises(ValueError, match="multiple of 50"):
        win_chance(*scores)


def test_a_player_past_the_goal_has_no_turn_to_start():
    with pytest.raises(ValueError, match="no further turn"):
        win_chance(10_000, 0)


def test_importing_solves_and_loads_nothing():
    probe = """
import sys, kiosk.strategy, kiosk.games.ten_thousand.players
from kiosk.games.knockout import players, solver
from kiosk.games.ten_thousand.solver import odds, table
assert not {'pygame', 'msgspec', 'babel'} & sys.modules.keys()
print([f.cache_info().currsize for f in (solver.worth, odds.outcomes, table._packed)])
"""
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "[0, 0, 0]\n"
