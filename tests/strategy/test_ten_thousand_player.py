from dataclasses import asdict, replace
from random import Random

import pytest

from kiosk.engine.match import Match
from kiosk.engine.rules import Level, Setup
from kiosk.games.ten_thousand import TEN_THOUSAND
from kiosk.games.ten_thousand.coach import advise
from kiosk.games.ten_thousand.players import PLAYERS
from kiosk.games.ten_thousand.rules import Bank, Keep, apply
from kiosk.games.ten_thousand.scoring import STANDARD, HouseRules, legal_keeps
from kiosk.games.ten_thousand.solver.duel import is_solved, regret, win_chances
from kiosk.games.ten_thousand.solver.moves import Move, legal_moves
from kiosk.strategy import win_chance
from kiosk.text.language import english
from tests.strategy.positions import choosing, ready

HARSH = HouseRules(3_000, 500, False, final_bust_loses=True, doubling=False)
RISKY_FINAL = HouseRules(final_bust_loses=True)


def choose(state, level, rng):
    plan = PLAYERS[level](state, state.turn, rng)
    return Move(plan.picks, bank=not plan.rolls)


def champ(state):
    return choose(state, Level.CHAMP, Random(1))


def test_champ_keeps_less_to_stay_under_the_goal():
    state = choosing(9_000, 9_500, carried=850, dice=(1, 5, 3))
    assert champ(state) == Move((1,), bank=True)
    assert english(advise(state)[1]) == "Stop short now, finish bigger later"


def test_champ_rolls_on_past_the_goal():
    state = choosing(9_900, 9_800, dice=(1, 2, 3, 3, 4, 6))
    assert champ(state) == Move((1,), bank=False)
    assert english(advise(state)[1]) == "A bigger lead is harder to catch"


def test_champ_takes_risks_behind_that_it_would_not_take_ahead():
    throw = {"carried": 400, "dice": (1, 2, 3)}
    assert champ(choosing(8_000, 2_000, **throw)).bank
    assert not champ(choosing(2_000, 9_000, **throw)).bank


def test_alone_champ_banks_as_soon_as_that_reaches_the_goal():
    throw = (1, 2, 3, 3, 4, 6)
    assert champ(choosing(9_900, dice=throw)).bank
    assert not champ(choosing(9_850, dice=throw)).bank


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [STANDARD, RISKY_FINAL])
def test_the_last_player_rolls_until_ahead_and_no_further(level, rules):
    def banks(carried):
        state = choosing(8_000, 10_000, closer=1, rules=rules, carried=carried, dice=(1, 2))
        return choose(state, level, Random(1)).bank

    assert not banks(1_850)
    assert banks(1_950)


def test_champ_settles_for_a_tie_only_if_a_bust_would_lose_it():
    level = {"closer": 1, "carried": 1_900, "dice": (1, 2)}
    assert champ(choosing(8_000, 10_000, rules=RISKY_FINAL, **level)).bank
    assert not champ(choosing(8_000, 10_000, **level)).bank


def test_with_a_rival_still_to_come_champ_takes_every_free_roll():
    ahead = {"carried": 3_000, "dice": (1, 2)}
    assert not champ(choosing(8_000, 9_000, 10_000, closer=2, **ahead)).bank
    assert champ(choosing(8_000, 10_000, 9_000, closer=1, **ahead)).bank


def test_champ_rolls_on_however_hopeless_the_final_turn():
    assert not champ(choosing(1_000, 60_000, closer=1, dice=(1, 2))).bank


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (1, STANDARD),
        (2, STANDARD),
        (6, HARSH),
        (3, HouseRules(goal=12_000, opening=0)),
        (2, HouseRules(goal=525, opening=1_025)),
        (1, HouseRules(goal=500, opening=1_000)),
    ],
)
def test_every_move_is_legal_and_the_hint_is_champs(monkeypatch, players, rules):
    def checked(state, seat, rng):
        assert advise(state)[0] == champ(replace(state, keep=()))
        moves = [choose(replace(state, keep=()), level, rng) for level in Level]
        for move in moves:
            kept, _ = apply(state, Keep(move.keep))
            assert kept.can_bank if move.bank else kept.dice_wanted
        return PLAYERS[rng.choice(list(Level))](state, seat, rng)

    monkeypatch.setitem(PLAYERS, "checked", checked)
    setup = Setup(TEN_THOUSAND.key, ("checked",) * players)
    state = TEN_THOUSAND.first_state(setup, **asdict(rules))
    for seed in range(2):
        assert Match(TEN_THOUSAND, setup, state, seed).play_out(Random(seed)).winners


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (choosing(0, 0, dice=(1, 2, 3, 3, 4, 6)), "900 more to get on the board"),
        (choosing(0, 0, carried=900, dice=(1, 2, 3)), "That gets you on the board"),
        (choosing(2_000, 2_000, dice=(1, 5, 3, 3, 4, 6)), "Keep fewer, and roll more dice"),
        (choosing(2_000, 2_000, dice=(1, 2, 3, 4, 5, 6)), "Hot dice! You get all six back"),
        (choosing(2_000, 2_000, dice=(1, 2, 3, 3, 4, 6)), "About 92 rolls in 100 will score"),
        (choosing(2_000, carried=900, dice=(1, 2, 3)), "Play safe: about 44 rolls in 100 bust"),
        (choosing(9_000, 10_000, closer=1, dice=(1, 2)), "You are still 900 behind"),
        (choosing(9_950, 10_000, closer=1, dice=(1, 2)), "That wins the game!"),
    ],
)
def test_advice_gives_the_reason_that_applies(state, reason):
    assert english(advise(state)[1]) == reason


def test_only_two_players_under_the_standard_rules_are_solved():
    assert is_solved(ready(0, 0))
    for state in (ready(0), ready(0, 0, 0), ready(0, 0, rules=HARSH)):
        assert not is_solved(state)
        with pytest.raises(ValueError, match="only for two players"):
            win_chances(state)


def test_win_chances_go_by_seat():
    mover = win_chance(3_000, 7_000)
    assert win_chances(ready(3_000, 7_000)) == (mover, 1 - mover)
    assert win_chances(ready(7_000, 3_000, turn=1)) == (1 - mover, mover)


@pytest.mark.parametrize("scores", [(5_000, 6_000), (9_500, 9_000)])
def test_regret_between_two_banks_is_the_change_in_the_chance_on_show(scores):
    state = choosing(*scores, carried=600, dice=(1, 5, 3))

    def chance_after(keep):
        return win_chances(apply(apply(state, Keep(keep))[0], Bank())[0])[0]

    lost = regret(state, Move((5,), True))[0] - regret(state, Move((1, 5), True))[0]
    assert lost == pytest.approx(chance_after((1, 5)) - chance_after((5,)))
    assert lost > 0


def test_only_the_best_move_has_no_regret():
    state = choosing(4_000, 5_000, dice=(1, 1, 5, 2, 2, 2))
    assert len(legal_moves(state)) == 2 * len(legal_keeps(state.dice))
    for move in legal_moves(state):
        lost, best = regret(state, move)
        assert best == champ(state)
        assert (lost == 0) == (move == best)


def test_banking_from_behind_in_the_final_round_gives_away_every_chance():
    state = choosing(8_000, 10_000, closer=1, carried=400, dice=(1,))
    lost, _ = regret(state, Move((1,), bank=True))
    assert lost == pytest.approx(win_chance(8_500, 10_000))


def test_questions_out_of_place_are_refused():
    state = choosing(0, 0, dice=(1, 2))
    with pytest.raises(ValueError, match="not legal"):
        regret(state, Move((1,), bank=True))
    with pytest.raises(ValueError, match="CHOOSING"):
        win_chances(state)
    for level in Level:
        with pytest.raises(ValueError, match="READY"):
            choose(ready(0, 0), level, Random(1))
