import pytest

from kiosk.controls import Control
from kiosk.testing.autoplay import play_out
from tests.club import press
from tests.playing import enter, game, lit, roll, scene, set_option, start, words


def test_the_menus_ask_game_then_mode_then_players_and_each_has_a_way_back(cab):
    main = ["Main Event", "Head to Head", "Ten Thousand", "Training", "Career", "Boxers"]
    main += ["Top Scores", "How to Play", "Language"]
    assert cab.menu() == main
    cab.choose("Main Event")
    assert cab.menu() == ["Addition", "Subtraction", "Back"]
    cab.choose("Addition")
    assert cab.menu() == ["1 player", "2 players", "vs Computer", "Back"]
    cab.choose("vs Computer")
    assert cab.menu() == ["Rookie", "Contender", "Champ", "Back"]
    start(cab, "Back", "Back", "Back")
    assert cab.menu() == main
    start(cab, "Head to Head", "Subtraction")
    assert cab.menu() == ["2 players", "vs Computer", "Tournament", "Even match", "Back"]


def test_choosing_what_is_not_there_lists_what_is(cab):
    with pytest.raises(ValueError, match=r"'Chess' is not on offer.*'Main Event', 'Head to Head'"):
        cab.choose("Chess")


def test_the_arrows_wrap(cab):
    cab.tap("left", "left", "left", "select")
    assert scene(cab) == "top-scores"


@pytest.mark.parametrize("control", Control)
def test_every_press_has_a_sound(cab, control):
    cab.tap(control)
    assert len(cab.sounds) == 1


def test_an_introduction_passes_by_itself_or_on_either_enter(cab):
    start(cab, "Main Event", "Addition")
    cab.tap("select")
    assert cab.status()["busy"]
    cab.tap("p2.enter")
    assert not cab.status()["busy"]
    assert "bell" in cab.sounds


def test_play_again_has_the_same_mode_and_players(cab):
    start(cab, "Head to Head", "Subtraction", "2 players")
    play_out(cab, "subtraction")
    cab.tap("p1.enter")
    cab.choose("Play again")
    roll(cab, 5, 3)
    enter(cab, 4, panel="p2")
    assert (game(cab)["turn"], game(cab)["numbers"][1]) == (None, [1, 2, 3, 5, 6, 7, 8, 9])


class TestPause:
    @pytest.fixture
    def counting(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 6, 5)
        enter(cab, 1)
        return cab

    def test_a_hold_stops_every_clock_and_letting_go_chooses_nothing(self, counting):
        counting.hold("select", 3.5)
        assert (scene(counting), counting.menu()) == ("paused", ["Continue", "Quit"])
        counting.advance(100)
        assert game(counting)["countdown"] == [pytest.approx(1.92)]
        counting.choose("Continue")
        assert game(counting)["countdown"] == [pytest.approx(1.84)]
        assert "top score" not in words(counting)

    def test_the_dice_are_hidden(self, boot, tmp_path):
        def paused_on(*dice):
            cab = boot(folder=tmp_path / str(dice))
            start(cab, "Main Event", "Addition", "1 player")
            roll(cab, *dice)
            cab.hold("select", 4)
            return [cab.image(screen).tobytes() for screen in ("hdmi", "oled1", "oled2")]

        assert paused_on(1, 2) == paused_on(6, 6)

    @pytest.mark.parametrize("seconds", [1.6, 2.995])
    def test_a_hold_given_up_does_nothing(self, counting, seconds):
        counting.hold("select", seconds)
        assert scene(counting) == "game"
        assert "top score" not in words(counting)

    @pytest.mark.parametrize("seconds", [0.8, 1.4])
    def test_a_slow_tap_is_still_a_tap(self, counting, seconds):
        counting.hold("select", seconds)
        assert "hints mean no top score" in words(counting)

    def test_quit_leaves_nothing_to_resume(self, boot):
        cab = boot()
        start(cab, "Ten Thousand", "1 player")
        cab.hold("select", 3.1)
        cab.choose("Quit")
        assert (scene(cab), game(cab)) == ("menu", None)
        cab.power_cut()
        assert "Resume" not in boot().menu()


class TestAbandoned:
    def test_it_asks_after_three_minutes_and_then_ends(self, cab):
        start(cab, "Ten Thousand", "2 players")
        cab.advance(179)
        assert scene(cab) == "game"
        cab.advance(10)
        assert "still playing?" in words(cab) and "still playing?" in words(cab, "oled1")
        cab.advance(30)
        assert (scene(cab), game(cab)) == ("menu", None)

    def test_the_press_that_answers_does_nothing_else(self, cab):
        start(cab, "Ten Thousand", "1 player")
        cab.advance(190)
        cab.tap("p1.roll")
        cab.advance(170)
        assert (scene(cab), game(cab)["dice"]) == ("game", [])


class TestHowToPlay:
    def test_knockout_guides_a_first_roll_and_forgives_a_miss(self, cab):
        start(cab, "How to Play", "Head to Head")
        cab.tap(*["p1.enter"] * 4)
        roll(cab)
        for _ in range(3):
            enter(cab, 9)
        cab.advance(10)
        assert "1 and 5" in words(cab)
        enter(cab, 1, 5)
        assert "you've got it" in words(cab)
        cab.settle()
        assert scene(cab) == "menu"

    def test_ten_thousand_guides_a_first_bank_and_leaves_no_trace(self, boot):
        cab = boot()
        start(cab, "How to Play", "Ten Thousand")
        cab.tap("left", "p1.enter")
        roll(cab)
        cab.tap("p1.enter")
        assert "1,050 in the bank" in words(cab)
        cab.power_cut()
        assert "Resume" not in boot().menu()

    def test_the_scoring_table_follows_the_house_rules(self, cab):
        def big_sets():
            start(cab, "How to Play", "Ten Thousand")
            cab.tap("right", "right")
            cab.advance(20)
            values = [text for text in cab.text("hdmi") if text.endswith("00")]
            cab.tap("select")
            cab.choose("Back")
            return values

        assert big_sets() == ["400", "800", "1,500", "1,500", "1,500"]
        set_option(cab, "House rules", "4-6 alike", "4+2 is 3 pairs")
        assert big_sets() == ["400", "600", "1,500", "1,500"]


@pytest.mark.parametrize("hidden", [(), ("Head to Head",)])
def test_a_games_number_never_changes(cab, hidden):
    set_option(cab, "Games", *hidden)
    start(cab, "Main Event", "Addition", "1 player")
    cab.hold("select", 3.1)
    cab.choose("Quit")
    assert (cab.menu()[0], cab.lamps["p1.8"], cab.lamps["p1.2"]) == ("Play again", True, not hidden)
    press(cab, "p1", 4)
    assert "training" in words(cab) and "ten thousand" not in words(cab)


def test_languages_are_numbered_cards(cab):
    cab.choose("Language")
    assert {f"p2.{number}" for number in (1, 2, 3, 4)} <= lit(cab)
    press(cab, "p2", cab.menu().index("Deutsch") + 1)
    assert cab.backstage.stage.language == "de"


@pytest.mark.parametrize(
    "labels",
    [
        ("Training", "Addition", "Guest"),
        ("Main Event", "Addition", "2 players"),
        ("Ten Thousand", "1 player"),
    ],
)
def test_a_game_with_no_throw_yet_is_not_offered_again(boot, labels):
    start(cab := boot(), *labels)
    cab.power_cut()
    assert boot().menu()[0] == "Main Event"
