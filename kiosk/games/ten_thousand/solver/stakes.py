"""What a turn of Ten Thousand is played for. Scores here are in steps.

For two players under the standard rules, `for_the_win` and `for_the_final_round` give exact chances
of winning. For any other game they are estimates, good for choosing a move and not for showing.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from math import inf

from kiosk.games.ten_thousand.scoring import ALL_DICE, STANDARD, HouseRules
from kiosk.games.ten_thousand.solver import table
from kiosk.games.ten_thousand.solver.odds import bust_chance, outcomes, to_steps
from kiosk.games.ten_thousand.solver.turn import NEVER, Stakes, Turn

#: A lead of 25,000 points, which is caught less often than once in a billion final rounds.
SAFE_LEAD = 500
#: What reaching the goal saves a lone player beyond the points: most of one more turn.
_FINISHING_BONUS = 8
#: How far past the leader a final turn is planned, when others are still to come.
_FINAL_ROUND_REACH = 200

Worth = Callable[[int], float]


def for_points(on_the_board: bool, rules: HouseRules) -> Stakes:
    """The most steps from this turn, on average."""
    least = _least_bank(on_the_board, rules)
    # Six dice are the best bet there is, and even they stop paying where risk outweighs gain.
    gain = sum(chance * max(gains).steps for chance, gains in outcomes(ALL_DICE, rules))
    horizon = max(least, int(gain / bust_chance(ALL_DICE, rules)) + 1)
    return Stakes(_from(least, float), lambda held: 0.0, horizon, ceiling=inf)


def for_fewest_turns(mine: int, rules: HouseRules) -> Stakes:
    """Points, up to the goal and no further."""
    points = for_points(mine > 0, rules)
    least = _least_bank(mine > 0, rules)
    needed = to_steps(rules.goal) - mine
    finish = float(needed + _FINISHING_BONUS)
    bank = _from(least, lambda held: float(held) if held < needed else finish)
    return Stakes(bank, points.bust, max(least, min(needed, points.horizon)), ceiling=finish)


def for_the_win(mine: int, rivals: tuple[int, ...], rules: HouseRules) -> Stakes:
    """The chance of winning, before the final round and within the table's reach of the goal."""
    goal = to_steps(rules.goal)
    rows = [table.row(_place(theirs, rules)) for theirs in rivals]
    catch_up = catch_up_chances(rules)
    start = _place(mine, rules)

    def on_passing(held: int) -> float:
        total = mine + held
        if total >= goal:
            return _holding_off(total, rivals, catch_up)
        # Add up the odds against beating each rival alone. With one rival, that is the table.
        place, odds = (total + table.SIZE - goal if held else start), 0.0
        for row in rows:
            odds += row[place] / (1 - row[place])
        return 1 / (1 + odds)

    bust = on_passing(0)
    least = _least_bank(mine > 0, rules)
    # Past the goal a bank only gets better, so stop where even a sure win is not worth the risk.
    enough = 1 - bust_chance(ALL_DICE, rules) * (1 - bust)
    horizon = next(held for held in count(max(least, goal - mine)) if on_passing(held) >= enough)
    return Stakes(_from(least, on_passing), lambda held: bust, horizon)


def for_the_final_round(mine: int, top: int, to_come: tuple[int, ...], rules: HouseRules) -> Stakes:
    """The chance of passing the `top` score, and of staying ahead of the scores still `to_come`."""
    least = max(top - mine, _least_bank(mine > 0, rules))
    catch_up = catch_up_chances(rules) if to_come else ()

    def on_banking(held: int) -> float:
        share = 0.5 if mine + held == top else 1.0
        return share * _holding_off(mine + held, to_come, catch_up)

    def on_busting(held: int) -> float:
        return 0.0 if rules.final_bust_loses or held < least else on_banking(held)

    horizon = least + (_FINAL_ROUND_REACH if to_come else 1)
    return Stakes(_from(least, on_banking), on_busting, horizon)


@lru_cache(maxsize=2)
def catch_up_chances(rules: HouseRules) -> tuple[float, ...]:
    """By deficit up to SAFE_LEAD, the chance of winning with the game's last turn."""
    turn = Turn(for_the_final_round(1, 1 + SAFE_LEAD, (), rules), rules)
    return tuple(turn.worth(SAFE_LEAD - deficit, ALL_DICE) for deficit in range(SAFE_LEAD + 1))


def _holding_off(total: int, chasers: tuple[int, ...], catch_up: tuple[float, ...]) -> float:
    chance = 1.0
    for theirs in chasers:  # a plain loop, since each turn that is solved asks this some 200 times
        if total - theirs <= SAFE_LEAD:
            chance *= 1 - catch_up[total - theirs]
    return chance


def _place(score: int, rules: HouseRules) -> int:
    """The score in the table that is as far from its goal as this one is from the house's."""
    place = score + table.SIZE - to_steps(rules.goal)
    # The table's 0 is a player who has yet to make the standard opening.
    return max(place, 0 if not score and rules.opening >= STANDARD.opening else 1)


def _least_bank(on_the_board: bool, rules: HouseRules) -> int:
    return 0 if on_the_board else to_steps(rules.opening)


def _from(least: int, worth: Worth) -> Worth:
    if not least:
        return worth
    return lambda held: worth(held) if held >= least else NEVER
