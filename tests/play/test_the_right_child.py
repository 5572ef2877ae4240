"""A boxer is credited only with its own child's play, and only with true times."""

import pytest

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import LONG
from kiosk.store import remote
from tests.club import ADA, BEN, crowd, enrol, press, sign_in
from tests.playing import enter, game, lit, roll, scene, set_option, start, words

THREE_AND_FOUR = Fact("addition", 3, 4)
MAIN_EVENT, TRAINING = ("Main Event", "Addition", "1 player"), ("Training", "Addition", "ADA")
both_games = pytest.mark.parametrize("labels", [MAIN_EVENT, TRAINING], ids=lambda path: path[0])


@pytest.fixture
def cab(boot, data):
    """In a club too big to be listed, ADA is signed in at panel 1."""
    enrol(data, ADA, BEN, *crowd(4))
    sign_in(cab := boot(), ADA)
    return cab


def quit_game(cab):
    cab.hold("select", 3.1)
    cab.choose("Quit")


def press_on(cab, button):
    """As a newcomer does, until there is a game."""
    for _press in range(8):
        if scene(cab) != "game":
            press(cab, "p1", button)
    assert scene(cab) == "game"


def answered(cab, data, card=ADA, dice=(3, 4)):
    """Play one sum, and return the times that a boxer then has for it."""
    roll(cab, *dice)
    enter(cab, sum(dice))
    quit_game(cab)
    return dict(remote.read(data).boxer(card.id).memory).get(Fact.of("addition", dice), ())


class TestAfterTwentySeconds:
    @pytest.mark.parametrize("button", ["roll", "enter"])
    @pytest.mark.parametrize(
        "left_at",
        [
            (),
            ("Training", "Addition"),
            ("Training", "Addition", "Find mine"),
            ("Training", "Addition", "Find mine", "Cat"),
            ("Boxers",),
            ("Main Event", "Addition"),
        ],
        ids=lambda path: path[-1] if path else "the menu",
    )
    def test_pressing_on_plays_as_a_guest(self, cab, data, left_at, button):
        start(cab, *left_at)
        cab.advance(20)
        assert "ada" not in words(cab) or left_at
        press_on(cab, button)
        assert "ada" not in words(cab) and answered(cab, data) == ()

    @pytest.mark.parametrize("left_at", [("Training", "Addition"), ("Boxers", "Find mine")])
    def test_whatever_the_operator_has_pressed_meanwhile(self, cab, data, left_at):
        start(cab, *left_at)
        cab.tap("reset")
        for _ in range(5):
            cab.hold("right", 5)
        cab.tap("reset")
        press_on(cab, "roll")
        assert "ada" not in words(cab) and answered(cab, data) == ()

    def test_even_from_a_bout_that_has_just_ended_with_nobody_there(self, cab, data):
        start(cab, *TRAINING)
        press(cab, "p1", "roll")
        cab.advance(64)
        before = remote.read(data).boxers
        assert scene(cab) == "result"
        press_on(cab, "roll")
        answered(cab, data)
        assert remote.read(data).boxers == before

    @both_games
    def test_or_in_a_game_that_was_left_before_its_first_throw(self, cab, data, labels):
        start(cab, *labels)
        cab.advance(50)
        press_on(cab, "roll")
        assert "ada" not in words(cab) and answered(cab, data) == ()

    def test_the_same_child_needs_one_press(self, cab, data):
        cab.advance(20)
        start(cab, *MAIN_EVENT)
        assert "who is playing" in words(cab)
        press(cab, "p1", 4)
        assert len(answered(cab, data)) == 1

    def test_and_is_not_asked_twice_for_training(self, cab):
        cab.advance(20)
        start(cab, *TRAINING)
        assert scene(cab) == "game" and "ada" in words(cab)

    def test_but_not_before_nor_for_time_spent_in_a_game(self, cab, data):
        cab.advance(19)
        start(cab, *MAIN_EVENT)
        roll(cab, 1, 1)
        cab.advance(100)
        quit_game(cab)
        press(cab, "p1", "roll")
        assert len(answered(cab, data)) == 1

    def test_guests_are_never_asked(self, boot, tmp_path):
        (cab := boot(folder=tmp_path / "new")).advance(30)
        start(cab, *MAIN_EVENT)
        assert scene(cab) == "game"

    def test_each_panel_answers_for_itself(self, cab):
        sign_in(cab, BEN, "p2")
        cab.advance(20)
        start(cab, "Main Event", "Addition", "2 players")
        press(cab, "p1", 4)
        cab.tap("p1.4")
        assert "p2.4" in lit(cab) and "p1.4" not in lit(cab) and "ben" in words(cab)
        press(cab, "p2", "roll")
        assert scene(cab) == "game" and "ada" in words(cab) and "ben" not in words(cab)


class TestCarryingOn:
    @pytest.fixture(params=["a power cut", "a pause", "still playing?", "the operator"])
    def stopped(self, request, boot, cab):
        """ADA has answered 1 + 1, and has gone."""
        start(cab, *MAIN_EVENT)
        roll(cab, 1, 1)
        enter(cab, 2)
        if request.param == "a power cut":
            cab.power_cut()
            return boot()
        if request.param == "a pause":
            cab.hold("select", 3.1)
        elif request.param == "the operator":
            cab.tap("reset")
        cab.advance({"a pause": 21, "still playing?": 181, "the operator": 61}[request.param])
        return cab

    def test_a_newcomer_goes_on_as_a_guest_and_she_keeps_what_she_did(self, stopped, data):
        press_on(stopped, "roll")
        assert "ada" not in words(stopped) and 2 not in game(stopped)["numbers"][0]
        assert answered(stopped, data) == ()
        assert [len(times) for _, times in remote.read(data).boxer(ADA.id).memory] == [1]

    def test_she_says_who_she_is_with_one_press(self, stopped, data):
        press(stopped, "p1", "roll", 4)
        assert len(answered(stopped, data)) == 1

    def test_a_newcomer_gets_a_bout_of_their_own_with_nothing_of_hers_in_it(self, cab, data):
        start(cab, *TRAINING)
        roll(cab, 1, 1)
        enter(cab, 2)
        cab.hold("select", 3.1)
        cab.advance(21)
        press_on(cab, "roll")
        cab.advance(1)
        assert '"memory":[]' in remote.read(data).game
        assert len(remote.read(data).boxer(ADA.id).memory) == 1

    def test_nor_is_a_newcomer_credited_to_a_deleted_boxer(self, boot, cab, data):
        start(cab, *MAIN_EVENT)
        roll(cab, 3, 4)
        set_option(cab, "Boxers", "ADA", "Delete", "Yes")
        cab.power_cut()
        press_on(cab := boot(), "roll")
        enter(cab, 9)
        quit_game(cab)
        assert remote.read(data).deleted[0].boxer.memory == ()

    def test_a_short_pause_asks_nothing(self, cab):
        start(cab, *MAIN_EVENT)
        roll(cab, 1, 1)
        cab.advance(30)
        cab.hold("select", 3.1)
        press(cab, "p1", "roll")
        assert scene(cab) == "game" and "ada" in words(cab)


@both_games
class TestAStoppedClock:
    @pytest.fixture(params=["power cut", "stop", "pause", "operator", "lost landing"])
    def thought(self, request, boot, cab, labels):
        """She has had 3 + 4 in her head for 25 s, of which the game's clock saw little."""
        start(cab, *labels, dice=(3, 4))
        cab.tap("p1.roll")
        cab.stall_disk(60 * (request.param == "lost landing"))
        cab.settle()
        if request.param == "pause":
            cab.hold("select", 3.1)
        elif request.param == "operator":
            set_option(cab)
        else:
            cab.close() if request.param == "stop" else cab.power_cut()
            cab = boot()
        cab.advance(25)
        cab.choose(cab.menu()[0])
        return cab

    def test_makes_no_answer_quick_and_the_next_is_timed_again(self, thought, data, labels):
        enter(thought, 7)
        thought.load_dice(1, 1)
        if labels is MAIN_EVENT:
            roll(thought)
        thought.settle()
        enter(thought, 2)
        quit_game(thought)
        ((fact, (seconds,)),) = remote.read(data).boxer(ADA.id).memory
        assert fact == Fact("addition", 1, 1) and seconds < 1

    def test_but_a_miss_is_still_a_miss(self, thought, data):
        enter(thought, 9)
        quit_game(thought)
        assert remote.read(data).boxer(ADA.id).memory == ((THREE_AND_FOUR, (None,)),)


def test_nor_is_it_the_fastest_sum_of_the_result(cab):
    start(cab, *MAIN_EVENT)
    roll(cab, 3, 4)
    set_option(cab)
    cab.choose("Continue")
    enter(cab, 7)
    assert cab.backstage.stage.top.match.state.tallies[0].fastest is None


class TestTypingTheDigits:
    @pytest.mark.parametrize(
        ("dice", "typed", "word", "quick"),
        [
            ((6, 6), (1, 2), "twelve", True),
            ((5, 6), (1, 1), "eleven", True),
            ((5, 5), (1,), "ten", False),
        ],
    )
    def test_in_training_it_is_no_miss(self, cab, data, dice, typed, word, quick):
        start(cab, *TRAINING)
        roll(cab, *dice)
        cab.tap(*(f"p1.{digit}" for digit in typed))
        press(cab, "p1", "enter")
        assert f"yes, {sum(dice)}! now make it from two numbers" in words(cab)
        assert f"yes, {sum(dice)}!" in words(cab, "oled1") and "too few" not in words(cab)
        assert cab.spoken[-1] == f"Yes, {word}! Now make it from two numbers."
        cab.advance(9)
        enter(cab, 9, sum(dice) - 9)
        assert game(cab)["scores"] == [1]
        quit_game(cab)
        ((_, (seconds,)),) = remote.read(data).boxer(ADA.id).memory
        assert seconds < 1 if quick else seconds == LONG

    @pytest.mark.parametrize(("dice", "typed"), [((6, 6), (2, 1)), ((5, 6), (1, 2))])
    def test_but_other_digits_are(self, cab, dice, typed):
        start(cab, *TRAINING)
        roll(cab, *dice)
        enter(cab, *typed)
        assert "refuse" in cab.sounds and "yes" not in words(cab)

    def test_elsewhere_the_rules_stand_and_the_picture_explains(self, cab, data):
        start(cab, *MAIN_EVENT)
        roll(cab, 6, 6)
        enter(cab, 1, 2)
        assert game(cab)["countdown"][0] and "1 + 2 makes 3" in words(cab)
        enter(cab, 1, 2)
        assert all("1+2 is 3, not 12" in words(cab, screen) for screen in ("hdmi", "oled1"))
        quit_game(cab)
        assert remote.read(data).boxer(ADA.id).memory == ()
