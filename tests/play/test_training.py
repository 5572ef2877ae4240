"""Training, through the buttons."""

import pytest

from kiosk.arithmetic.facts import ON_DICE, Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.making import combinations
from kiosk.arithmetic.mastery import LONG, Answer
from kiosk.club.boxers import LOOKS, Card
from kiosk.store import remote, roster
from tests.playing import enter, game, lit, scene, set_option, start, words

NINE = list(range(1, 10))
ANN = Card("ann", "cat", "blue", "ANN")
THREE_AND_FOUR = Fact("addition", 3, 4)


def begin(cab, mode="Addition", who="Guest", dice=()):
    start(cab, "Training", mode, who, dice=dice)
    roll(cab)
    return cab


def roll(cab, panel="p1"):
    cab.settle()
    cab.tap(f"{panel}.roll")
    cab.settle()


def answer(cab, mode="addition", after=1.0, panel="p1"):
    """Get this sum right, unless the bell comes first. Returns its fact."""
    fact = Fact.of(mode, game(cab)["dice"])
    way = combinations(tuple(game(cab)["numbers"][0]), fact.target)[0]
    cab.advance(after)
    if game(cab)["winners"] is None:
        enter(cab, *way, panel=panel)
    cab.settle()
    return fact


def finish(cab, mode="addition", after=1.0):
    asked = []
    while scene(cab) == "game":
        asked.append(answer(cab, mode, after))
    return asked


def go_home(cab):
    while scene(cab) != "menu":
        cab.settle()
        cab.tap("p1.enter")
    cab.settle()


def join(data, card=ANN, answers=()):
    remote.change(data, roster.add_boxer(card))
    remote.change(data, roster.credit(card.id, answers))


def memory(data):
    return dict(remote.read(data).boxer(ANN.id).memory)


def test_it_is_the_fourth_card(cab):
    assert cab.menu()[:4] == ["Main Event", "Head to Head", "Ten Thousand", "Training"]


def test_in_addition_the_dices_own_faces_are_dark_and_do_nothing(cab):
    begin(cab, dice=(3, 4))
    assert lit(cab) == {f"p1.{n}" for n in (1, 2, 5, 6, 7, 8, 9)}
    enter(cab, 3, 4)
    assert game(cab) == {
        "dice": [3, 4], "numbers": [[1, 2, 5, 6, 7, 8, 9]], "scores": [0], "winners": None,
        "turn": 0, "seconds_left": pytest.approx(60, abs=1),
    }  # fmt: skip
    enter(cab, 2, 5)
    assert game(cab)["scores"] == [1]


def test_in_subtraction_all_nine_are_lit(cab):
    begin(cab, "Subtraction", dice=(3, 4))
    assert game(cab)["numbers"] == [NINE]
    enter(cab, 5)
    assert game(cab)["scores"] == [1]


def test_a_loaded_double_six_in_subtraction_is_thrown_again(cab):
    begin(cab, "Subtraction", dice=(6, 6, 1, 2))
    assert game(cab)["dice"] == [1, 2]


@pytest.mark.parametrize("mode", ON_DICE)
@pytest.mark.parametrize("after", [0.3, 1.7, 4.0])
def test_a_bout_lasts_a_minute_and_scores_each_right_sum(cab, mode, after):
    begin(cab, mode.title())
    began, entries = cab.now, 0
    while game(cab)["winners"] is None:
        assert cab.now - began < 60
        cab.sounds.clear()
        answer(cab, mode, after)
        entries += "accept" in cab.sounds
    assert cab.now - began > 60
    assert (scene(cab), game(cab)["scores"], game(cab)["winners"]) == ("result", [entries], [0])


def test_on_idle_it_helps_in_steps_and_still_ends_on_the_minute(cab):
    begin(cab, dice=(3, 4))
    cab.advance(13)
    assert "count the dots" not in words(cab)
    cab.advance(2)
    assert "count the dots" in words(cab)
    cab.advance(8)
    assert "now you make 7" in words(cab)
    cab.advance(36.5)
    assert game(cab)["winners"] is None
    cab.advance(1)
    assert (game(cab)["winners"], game(cab)["scores"]) == ([0], [0])


def test_a_miss_stops_the_clock_is_taught_and_must_be_put_right(cab):
    begin(cab, dice=(3, 4))
    enter(cab, 2, 6)
    left = game(cab)["seconds_left"]
    cab.advance(90)
    assert (game(cab)["seconds_left"], game(cab)["dice"]) == (left, [3, 4])
    assert "too many" in words(cab)
    assert "now you make 7" in words(cab)
    told = cab.spoken[cab.spoken.index("Four plus three makes seven.") :]
    assert "too many" in told[1]
    enter(cab, 7)
    cab.settle()
    assert game(cab)["scores"] == [0]
    assert left - 3 < game(cab)["seconds_left"] < left


def test_after_a_second_miss_only_a_right_answer_is_lit(cab):
    begin(cab, dice=(6, 5))
    enter(cab, 1)
    enter(cab, 1)
    cab.advance(1)
    assert lit(cab) == {"p1.2", "p1.9"}
    enter(cab, 2)
    assert lit(cab) == {"p1.9"}
    enter(cab, 9)
    assert cab.sounds[-1] == "accept"


def test_hints_come_in_steps_and_the_answer_itself_scores_nothing(cab):
    begin(cab, dice=(3, 4))
    for step in ("count the dots", "now you make 7", "try 7"):
        assert step not in words(cab)
        cab.tap("select")
        assert step in words(cab)
    enter(cab, 7)
    assert (cab.sounds[-1], game(cab)["scores"]) == ("accept", [0])


def test_the_operator_can_turn_hints_off(cab):
    set_option(cab, "Young players", "Hints")
    begin(cab)
    cab.tap("select")
    assert "count the dots" not in words(cab)


def test_a_guest_is_remembered_only_while_they_play_again(cab):
    def largest_of_first_three():
        return max(sum(answer(cab).operands) for _ in range(3))

    begin(cab)
    assert largest_of_first_three() <= 5
    first = finish(cab, after=2.5)
    go_home(cab)
    cab.choose("Play again")
    roll(cab)
    assert largest_of_first_three() >= max(sum(fact.operands) for fact in first) > 5
    finish(cab, after=2.5)
    go_home(cab)
    begin(cab)
    assert largest_of_first_three() <= 5


def test_a_guest_is_still_remembered_after_a_power_cut_in_their_second_bout(boot):
    cab = begin(boot())
    first = finish(cab, after=2.5)
    go_home(cab)
    cab.choose("Play again")
    roll(cab)
    cab.power_cut()
    cab = boot()
    cab.choose("Resume")
    cab.advance(64)
    go_home(cab)
    cab.choose("Play again")
    roll(cab)
    assert (
        max(sum(answer(cab).operands) for _ in range(3)) >= max(sum(f.operands) for f in first) > 5
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_guest_looks_like_nobodys_boxer(boot, seed):
    assert begin(boot(seed=seed))._picture().view.seat.boxer not in LOOKS


def test_walking_away_costs_no_star_and_sets_no_best(boot, data):
    join(data, answers=[Answer(THREE_AND_FOUR, 2.0)] * 2)
    cab = begin(boot(), who="ANN", dice=(3, 4))
    cab.advance(64)
    assert scene(cab) == "result"
    assert memory(data) == {THREE_AND_FOUR: (2.0, 2.0)}
    assert remote.read(data).boxer(ANN.id).bests == ()


@pytest.mark.parametrize(
    ("mode", "line"),
    [("Addition", "Count the dots."), ("Subtraction", "Count the dots that are left.")],
)
def test_counters_that_come_unasked_are_spoken_of(cab, mode, line):
    begin(cab, mode, dice=(3, 4))
    cab.advance(20)
    assert line in cab.spoken


def test_a_boxer_keeps_its_answers_and_its_best(boot, data):
    join(data)
    cab = begin(boot(), who="ANN", dice=(3, 4))
    enter(cab, 8)
    answer(cab)
    finish(cab, after=2.0)
    boxer = remote.read(data).boxer(ANN.id)
    assert memory(data)[THREE_AND_FOUR][0] is None
    assert memory(data)[Fact("addition", 1, 1)][0] == pytest.approx(2.2, abs=0.2)
    assert boxer.best("training-addition").score == game(cab)["scores"][0]
    assert not any(cab.top_scores().values())


def test_a_hinted_answer_is_never_quick_and_a_bout_given_up_still_counts(boot, data):
    join(data)
    cab = begin(boot(), who="ANN", dice=(3, 4))
    cab.tap("select")
    answer(cab)
    cab.hold("select", 3.1)
    cab.choose("Quit")
    assert memory(data) == {THREE_AND_FOUR: (LONG,)}
    assert remote.read(data).boxer(ANN.id).bests == ()


def test_a_boxers_target_is_shown_once_it_is_too_late_to_be_quick(boot, data):
    join(data, ANN._replace(help=Help(show_target=True, pace=3)))
    cab = begin(boot(), who="ANN", dice=(3, 4))
    cab.advance(2.5)
    assert "make 7" not in words(cab)
    cab.advance(1)
    assert "make 7" in words(cab)


def test_the_result_shows_what_got_better(boot, data):
    join(data, answers=[Answer(THREE_AND_FOUR, None), Answer(THREE_AND_FOUR, 2.0)])
    cab = begin(boot(), who="ANN", dice=(3, 4))
    answer(cab)
    cab.advance(64)
    assert "these got better" in words(cab)
    assert "1 of 21 stars" in words(cab)


def test_a_sum_that_needed_a_hint_has_not_got_better(cab):
    begin(cab)
    cab.tap("select")
    answer(cab)
    cab.advance(64)
    assert (scene(cab), game(cab)["scores"]) == ("result", [1])
    assert "got better" not in words(cab)


def test_a_bout_with_nothing_right_is_kind_but_has_no_party(cab):
    begin(cab)
    cab.advance(64)
    assert "good try" in words(cab)
    assert "got better" not in words(cab)
    assert "win" not in cab.sounds


@pytest.mark.parametrize("missed", [False, True])
def test_a_power_cut_gives_no_time_back_and_counts_no_answer_twice(boot, data, missed):
    join(data)
    cab = begin(boot(), who="ANN", dice=(6, 6, 3, 4))
    answer(cab)
    if missed:
        enter(cab, 8)
    cab.advance(5)
    before = game(cab)
    cab.power_cut()

    cab = boot()
    cab.choose("Resume")
    after = game(cab)
    assert 0 <= before.pop("seconds_left") - after.pop("seconds_left") <= (0 if missed else 3.5)
    assert after == before
    assert ("too many" in words(cab)) == missed
    answer(cab)
    cab.advance(64)
    assert len(memory(data)[Fact("addition", 6, 6)]) == 1
    assert (None in memory(data).get(THREE_AND_FOUR, ())) == missed


def test_the_same_sums_come_after_a_power_cut_as_after_a_pause(boot, tmp_path):
    def sums(folder, cut):
        cab = begin(boot(folder=folder))
        asked = [answer(cab) for _ in range(3)]
        if cut:
            cab.power_cut()
            cab = boot(folder=folder)
            cab.choose("Resume")
        else:  # which also leaves the open sum untimed
            cab.settle()
            cab.hold("select", 3.1)
            cab.choose("Continue")
        return asked + [answer(cab) for _ in range(8)]

    assert sums(tmp_path / "a", cut=True) == sums(tmp_path / "b", cut=False)


def test_a_pause_stops_the_minute(cab):
    begin(cab)
    cab.hold("select", 3.1)
    left = game(cab)["seconds_left"]
    cab.advance(20)
    assert game(cab)["seconds_left"] == left


def test_chosen_dice_are_left_out_of_the_audit_of_faces(boot, data):
    cab = begin(boot())
    finish(cab, after=5)
    cab.advance(1)
    audits = remote.read(data).audits
    assert audits["finished/training-addition"] == 1
    assert not any(name.startswith("faces/") for name in audits)
