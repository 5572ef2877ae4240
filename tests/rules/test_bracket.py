"""Who fights whom in a tournament, for every size."""

from collections import Counter
from random import Random

import pytest

from kiosk.club.bracket import FEWEST_ENTRANTS, Bracket, Round
from kiosk.club.classes import MOST_IN_A_CLASS

SIZES = range(FEWEST_ENTRANTS, MOST_IN_A_CLASS + 1)


def played_out(size, puts_off=0.0):
    luck, bracket = Random(size), Bracket(size)
    while (fight := bracket.next_fight) is not None:
        if luck.random() < puts_off:
            bracket = bracket.later(fight)
        else:
            assert any(fight in column for column in bracket.around(fight, 4))
            bracket = bracket.won_by(fight, luck.choice(bracket.corners(fight)))
    return bracket


@pytest.mark.parametrize("puts_off", [0, 0.4])
@pytest.mark.parametrize("size", SIZES)
def test_everybody_fights_and_all_but_the_champion_are_put_out(size, puts_off):
    bracket = played_out(size, puts_off)
    assert bracket.is_possible and len(bracket.results) == bracket.length
    losses = [
        (bracket.fights[fight].round, entrant)
        for fight, winner in bracket.results
        for entrant in bracket.corners(fight)
        if entrant != winner
    ]
    put_out = Counter(entrant for round, entrant in losses if round is not Round.FIRST)
    assert put_out == Counter(set(range(size)) - {bracket.champion})
    assert sum(round is Round.FIRST for round, _ in losses) == size // 2


@pytest.mark.parametrize("size", SIZES)
def test_whoever_loses_their_first_round_can_still_be_champion(size):
    bracket = Bracket(size).won_by(0, 1)
    while (fight := bracket.next_fight) is not None:
        bracket = bracket.won_by(fight, min(bracket.corners(fight)))
    assert bracket.champion == 0


@pytest.mark.parametrize("size", SIZES)
def test_in_the_knockout_a_bye_is_only_at_the_start_and_goes_to_the_unbeaten_first(size):
    bracket = played_out(size)
    knockout = [(n, f) for n, f in enumerate(bracket.fights) if f.round is Round.KNOCKOUT]
    rested = {bracket.winner(n) for n, fight in knockout if fight.is_a_bye}
    unbeaten = {winner for n, winner in bracket.results if bracket.fights[n].round is Round.FIRST}
    assert rested <= unbeaten or unbeaten <= rested
    assert {fight.abreast for _, fight in knockout if fight.is_a_bye} <= {knockout[0][1].abreast}


@pytest.mark.parametrize("results", [[(0, 2)], [(99, 0)], [(0, 0), (0, 1)], [(3, 0)], [(-1, 0)]])
def test_results_that_could_not_have_happened_are_known(results):
    assert not Bracket(4, tuple(results)).is_possible
