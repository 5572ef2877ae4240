from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from kiosk.games.ten_thousand import best_score
from kiosk.games.ten_thousand.scoring import (
    HouseRules,
    keep_score,
    legal_keeps,
    press_face,
    scoring_faces,
)

FACES = range(1, 7)
HANDS = [hand for count in FACES for hand in combinations_with_replacement(FACES, count)]
#: The printed table, as the groups of dice that score and what each is worth.
GROUPS = {(1,): 100, (5,): 50, (1, 2, 3, 4, 5, 6): 1500}
for face, triple in zip(FACES, (1000, 200, 300, 400, 500, 600), strict=True):
    GROUPS |= {(face,) * (3 + more): triple * 2**more for more in range(4)}
for pairs in combinations_with_replacement(FACES, 3):
    if len(set(pairs)) > 1:
        GROUPS[tuple(sorted(pairs * 2))] = 1500


def by_the_table(dice):
    """The best way to deal all the dice into groups, found by trying every way; None if none."""
    if not dice:
        return 0
    ways = []
    for group, points in GROUPS.items():
        if group[0] == dice[0] and not Counter(group) - Counter(dice):
            rest = by_the_table(tuple(sorted((Counter(dice) - Counter(group)).elements())))
            ways += [] if rest is None else [points + rest]
    return max(ways, default=None)


@pytest.fixture(scope="module")
def worth():
    return {hand: by_the_table(hand) for hand in HANDS}


def keeps_of(hand, worth):
    parts = {part for size in range(1, len(hand) + 1) for part in combinations(hand, size)}
    return {part: worth[part] for part in parts if worth[part]}


def test_every_keep_of_every_hand_is_worth_what_the_table_says(worth):
    for hand in HANDS:
        assert {keep: keep_score(keep) for keep in legal_keeps(hand)} == keeps_of(hand, worth)


@pytest.mark.parametrize(
    ("count", "busts"), [(1, 4), (2, 16), (3, 60), (4, 204), (5, 600), (6, 1080)]
)
def test_every_throw_in_every_order(worth, count, busts):
    best = {hand: max(keeps_of(hand, worth).values(), default=0) for hand in HANDS}
    scores = {throw: best_score(throw) for throw in product(FACES, repeat=count)}
    assert all(score == best[tuple(sorted(throw))] for throw, score in scores.items())
    assert list(scores.values()).count(0) == busts


@pytest.mark.parametrize(
    ("keep", "points"),
    {
        "1": 100, "5": 50, "111": 1000, "222": 200, "333": 300, "444": 400, "555": 500, "666": 600,
        "2222": 400, "22222": 800, "222222": 1600, "123456": 1500, "223344": 1500,
        "111122": 1500, "1111": 2000, "111155": 2100, "222233": 1500, "222333": 500, "12": 0,
    }.items(),
)  # fmt: skip
def test_worked_examples(keep, points):
    assert keep_score(tuple(map(int, keep))) == points


def test_the_best_keep_need_not_be_the_biggest():
    assert best_score([2, 1, 1, 2, 1, 1]) == 2000


@pytest.mark.parametrize("dice", [[7], [0, 1], [1] * 7])
def test_what_is_no_throw_is_refused(dice):
    with pytest.raises(ValueError, match="faces from 1 to 6"):
        best_score(dice)


def test_house_rules_change_the_table():
    adding = HouseRules(doubling=False)
    assert [keep_score((2,) * n, adding) for n in (3, 4, 5, 6)] == [200, 400, 600, 800]
    assert best_score((2, 2, 2, 2, 3, 3), HouseRules(four_and_pair_is_three_pairs=False)) == 400


@pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules(doubling=False, four_and_pair_is_three_pairs=False)]
)
def test_the_face_buttons_reach_every_legal_keep_and_no_other(rules):
    for hand in HANDS:
        legal = legal_keeps(hand, rules)
        reached, frontier = set(), set(legal[:1])
        while frontier:
            reached |= frontier
            faces = scoring_faces(hand, rules)
            frontier = {press_face(hand, k, f, rules) for k in frontier for f in faces} - reached
        assert reached - {()} == set(legal)
