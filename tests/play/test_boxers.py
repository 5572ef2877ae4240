"""A child's own boxer: making it, finding it, playing as it, and what it wins."""

from random import Random

import pytest

from kiosk.arithmetic.hints import Help
from kiosk.bench.school import together
from kiosk.club.belts import METALS
from kiosk.club.boxers import MOST_BOXERS, Best, Boxer, Card
from kiosk.controls import Ask, Point
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.palette import SEATS
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.hdmi.svg import spelt
from kiosk.games.knockout.rules import combinations
from kiosk.sound.lines import Line
from kiosk.store.erasing import erase_boxers
from kiosk.store.roster import add_boxer, delete_boxers, rename_boxer
from kiosk.testing.autoplay import play_out
from tests.club import ADA, BEN, crowd, enrol, find, pick, press, sign_in
from tests.playing import (
    SIX_ONES,
    bank,
    enter,
    finish_main_event,
    game,
    lit,
    roll,
    said,
    scene,
    set_option,
    start,
    table,
    words,
)
from tests.screens.layout import cels

SCREENS = ("hdmi", "oled1")
either_panel = pytest.mark.parametrize("panel", ["p1", "p2"])


def club(cab):
    cards = (boxer.card for boxer in cab.backstage.store.records.boxers)
    return [(card.look, card.colour, card.initials) for card in cards]


def signed_in(cab):
    return {visitor.panel + 1: visitor.name for visitor in cab.backstage.picture().view.visitors}


def seated(cab):
    """Whose boxer is at each person's panel."""
    return {seat.side + 1: seat.card for seat in cab.backstage.stage.top.play.seats}


def lit_numbers(cab):
    return {n for n in range(1, 10) if f"p1.{n}" in lit(cab)}


@pytest.fixture
def two(boot, data):
    enrol(data, ADA, BEN)
    return boot()


class TestMaking:
    @either_panel
    def test_with_lit_buttons_alone_and_it_outlasts_a_power_cut(self, boot, panel):
        cab = boot()
        press(cab, panel, 9, 2, 5, 2, 6, "roll", "enter", 1)
        assert scene(cab) == "boxer"
        cab.advance(5)
        assert said(Line.WELCOME) in cab.spoken
        press(cab, panel, "roll")
        assert signed_in(cab) == {int(panel[1]): "B"}
        cab.power_cut()
        assert club(boot()) == [("wizard", "blue", "B")]

    def test_with_the_arrows_and_select_alone_and_no_initials(self, cab):
        start(cab, "Boxers", "New boxer", "Chef", "White")
        cab.tap("left", "select")
        cab.choose("Yes")
        assert club(cab) == [("chef", "white", "")]
        assert all("chef" in words(cab, screen) for screen in SCREENS)

    def test_with_the_mouse_and_esc(self, cab):
        def click(label):
            place = cab.menu().index(label)
            targets = lay_out(cab.backstage.picture(), cab.now, Grid((1280, 720))).targets
            assert place in [what for _area, what in targets]
            cab.backstage.director.shortcut(Point(place))
            cab.advance(0.1)

        for label in ("Boxers", "New boxer", "Pirate", "Pink"):
            click(label)
        for expected in ("Pink", "Pirate", "New boxer", "Boxers"):
            cab.backstage.director.shortcut(Ask.BACK)
            assert expected in cab.menu()

    def test_only_what_is_free_is_lit_and_each_keeps_its_number(self, boot, data):
        enrol(data, *crowd(10))  # every cap, and two bows
        cab = boot()
        start(cab, "Boxers", "New boxer")
        assert lit_numbers(cab) == set(range(2, 10))
        press(cab, "p1", 2)
        assert lit_numbers(cab) == set(range(3, 9))
        cab.tap("p1.1")
        assert cab.menu()[0] == "Purple"

    @pytest.mark.parametrize("steps", range(2, 6))
    def test_walking_away_at_any_step_stores_nothing(self, cab, steps):
        press(cab, "p1", *(9, 2, 1, 1, "enter")[:steps])
        cab.advance(200)
        assert (scene(cab), club(cab)) == ("attract", [])

    def test_the_big_buttons_do_not_confirm_and_no_stores_nothing(self, cab):
        press(cab, "p1", 9, 2, "roll", "roll", "roll", "roll", "roll")
        assert lit(cab) == {f"p{panel}.{n}" for panel in (1, 2) for n in (1, 2, 3)}
        cab.tap("p1.roll", "p2.enter")
        cab.choose("No")
        assert (cab.menu(), club(cab)) == (["Guest", "New boxer", "Back"], [])

    def test_guest_is_a_lit_way_back_out(self, cab):
        press(cab, "p1", 9, "roll")
        assert "Main Event" in cab.menu()

    def test_a_full_club_says_so(self, boot, data):
        enrol(data, *crowd(MOST_BOXERS))
        cab = boot()
        start(cab, "Boxers", "New boxer")
        assert all("the club is full" in words(cab, screen) for screen in SCREENS)
        press(cab, "p1", "roll")
        assert "Find mine" in cab.menu()

    def test_a_picture_that_is_taken_meanwhile_is_not_shared(self, cab):
        press(cab, "p1", 9, 2, 3, 3, "enter")
        cab.backstage.store.change(add_boxer(ADA))
        cab.choose("Yes")
        assert (club(cab), signed_in(cab)) == ([("cat", "purple", "ADA")], {})
        cab.choose("Cat")
        assert "Purple" not in cab.menu()

    def test_pressing_at_random_gets_to_a_game_and_seldom_makes_a_boxer(self, boot, tmp_path):
        made, tries = 0, 30
        for seed in range(tries):
            with boot(folder=tmp_path / str(seed)) as cab:
                rng = Random(seed)
                for _ in range(300):
                    cab.settle()
                    cab.tap(rng.choice(sorted(lit(cab))))
                    if scene(cab) == "game":
                        break
                assert scene(cab) == "game"
                made += len(club(cab))
        assert made <= tries / 5


class TestFinding:
    def test_any_of_a_full_club_is_four_presses_from_the_main_menu(self, boot, data):
        everybody = crowd(MOST_BOXERS)
        enrol(data, *everybody)
        cab = boot()
        for card in everybody:
            sign_in(cab, card)
            assert signed_in(cab) == {1: card.initials}

    def test_only_what_is_taken_is_lit(self, two):
        start(two, "Boxers", "Find mine")
        assert lit_numbers(two) == {3, 7}
        press(two, "p1", 7)
        assert lit_numbers(two) == {7}

    def test_an_oled_tells_the_colours_apart_without_their_names(self, cab):
        start(cab, "Boxers", "New boxer", "Cat")
        faces = set()
        for colour in cab.menu()[:-1]:
            assert colour in cab.text("oled1")
            faces.add(cab.image("oled1").crop((80, 28, 128, 54)).tobytes())
            cab.tap("right")
        assert len(faces) == 8

    def test_somebody_who_hesitates_is_told_to_press_a_number(self, two):
        start(two, "Boxers", "Find mine")
        two.advance(10)
        assert two.spoken[-2:] == [said(Line.FIND_YOUR_BOXER), said(Line.PRESS_A_NUMBER)]
        assert "1-9" in two.text("oled1")


class TestSigningIn:
    def test_each_panel_has_its_own_until_it_leaves(self, two):
        sign_in(two, ADA, "p1")
        sign_in(two, BEN, "p2")
        assert all({"ADA", "BEN"} <= set(two.text(screen)) for screen in SCREENS)
        press(two, "p1", 9)
        pick(two, "p1", "Leave")
        assert signed_in(two) == {2: "BEN"}

    def test_a_neighbour_cannot_make_it_leave(self, two):
        sign_in(two, ADA, "p1")
        press(two, "p1", 9)
        pick(two, "p2", "Leave")
        assert (signed_in(two), two.menu()[0]) == ({1: "ADA"}, "Guest")

    def test_a_boxer_is_at_one_panel_at_a_time(self, two):
        sign_in(two, ADA, "p1")
        sign_in(two, ADA, "p2")
        assert signed_in(two) == {2: "ADA"}

    def test_attract_mode_signs_everybody_out(self, two):
        sign_in(two, ADA)
        two.advance(70)
        two.tap("p1.roll")
        assert signed_in(two) == {}

    def test_the_arrows_stay_with_the_panel_that_opened_the_club(self, two):
        press(two, "p2", 9)
        start(two, "Find mine", "Cat", "Purple")
        two.tap("select")
        assert signed_in(two) == {2: "ADA"}

    def test_select_and_play_again_keep_a_boxer_at_the_second_panel(self, two):
        sign_in(two, ADA, "p2")
        for labels in (("Ten Thousand", "1 player"), ("Play again",)):
            start(two, *labels)
            assert seated(two) == {2: ADA}
            two.hold("select", 3.1)
            two.choose("Quit")

    def test_somebody_at_the_other_panel_is_not_given_it(self, two):
        sign_in(two, ADA, "p2")
        press(two, "p1", 3, 1)
        assert seated(two) == {1: None}

    @either_panel
    def test_it_follows_a_lone_player_who_resumes(self, boot, two, panel):
        sign_in(two, ADA, "p2")
        start(two, "Ten Thousand", "1 player")
        roll(two, *SIX_ONES, panel="p2")
        two.power_cut()
        cab = boot()
        press(cab, panel, 1)
        assert seated(cab) == {int(panel[1]): ADA}
        cab.hold("select", 3.1)
        cab.choose("Quit")
        assert signed_in(cab) == {int(panel[1]): "ADA"}


class TestTraining:
    def test_a_small_club_is_listed_and_roll_chooses_whoever_is_signed_in(self, two):
        start(two, "Training", "Addition")
        assert two.menu() == ["Guest", "New boxer", "Find mine", "ADA", "BEN", "Back"]
        pick(two, "p2", "BEN")
        assert seated(two) == {2: BEN}
        two.hold("select", 3.1)
        start(two, "Quit", "Training", "Subtraction")
        press(two, "p2", "roll")
        assert seated(two) == {2: BEN}

    @pytest.mark.parametrize("size", [1, 3, 4, MOST_BOXERS])
    def test_the_way_to_a_boxer_is_the_same_in_a_club_of_any_size(self, boot, data, size):
        enrol(data, *crowd(size))
        cab = boot()
        for _signed_in in (False, True):
            press(cab, "p1", 9, 3, 1, 1, "roll")
            assert signed_in(cab) == {1: "B0"}
        press(cab, "p1", 4, 1, 3, 1, 1)
        assert seated(cab) == {1: crowd(1)[0]}

    @pytest.mark.parametrize("others", [0, 5])
    @pytest.mark.parametrize("neighbour", [BEN, None])
    def test_a_neighbours_roll_turns_the_menu_to_them(self, boot, data, neighbour, others):
        enrol(data, ADA, BEN, *crowd(others))
        cab = boot()
        sign_in(cab, ADA, "p1")
        if neighbour:
            sign_in(cab, neighbour, "p2")
        press(cab, "p1", 4, 1)
        press(cab, "p2", "roll")
        assert scene(cab) == "menu"
        press(cab, "p2", "roll")
        assert seated(cab) == {2: neighbour}

    def test_guest_signs_out_only_that_panel(self, two):
        sign_in(two, ADA, "p1")
        sign_in(two, BEN, "p2")
        start(two, "Training", "Addition", "Guest")
        assert seated(two) == {2: None}
        two.hold("select", 3.1)
        two.choose("Quit")
        assert signed_in(two) == {1: "ADA"}
        two.choose("Play again")
        assert seated(two) == {2: None}

    def test_a_new_boxer_goes_straight_to_the_bag(self, cab):
        start(cab, "Training", "Addition", "New boxer", "Bow", "Teal")
        press(cab, "p1", "enter", 1)
        assert (scene(cab), seated(cab)[1].picture) == ("game", ("bow", "teal"))

    def test_after_the_bout_its_awards_are_celebrated_and_play_again_comes_first(self, boot, data):
        enrol(data, Boxer(ADA, bests=(Best("training-addition", 1),)))
        cab = boot()
        start(cab, "Training", "Addition")
        pick(cab, "p2", "ADA")
        while scene(cab) == "game":
            if cab.lamps["p2.roll"]:
                cab.tap("p2.roll")
            elif dice := game(cab)["dice"]:
                enter(cab, *combinations(tuple(game(cab)["numbers"][0]), sum(dice))[0], panel="p2")
            cab.advance(2)
            cab.settle()
        for award in ("addition · bronze", "your best ever"):
            press(cab, "p2", "roll")
            assert award in words(cab)
        press(cab, "p2", "roll")
        assert cab.menu()[0] == "Play again"
        cab.tap("select")
        assert seated(cab) == {2: ADA}


def wears(cab, colour):
    """Whether anything on the main screen is drawn in this colour."""
    stamps = cels(lay_out(cab.backstage.picture(), cab.now, Grid((1280, 720))))
    return sum(spelt(SEATS[colour]) in stamp.sprite.art.markup for stamp in stamps)


class TestPlaying:
    YELLOW = 6

    @pytest.mark.parametrize(
        "labels",
        [
            ("Main Event", "Addition", "1 player"),
            ("Head to Head", "Addition", "vs Computer", "Rookie"),
            ("Ten Thousand", "3 players"),
            ("Training", "Addition", "BEN"),
        ],
    )
    def test_it_is_their_fighter_and_their_name(self, two, labels):
        sign_in(two, BEN)
        start(two, *labels, dice=(6, 1, 1))
        assert all("ben" in words(two, screen) for screen in SCREENS)
        assert "player 1" not in words(two)
        assert wears(two, self.YELLOW)

    def test_it_stays_theirs_to_the_podium(self, two):
        sign_in(two, BEN)
        start(two, "Ten Thousand", "1 player")
        while game(two)["winners"] is None:
            bank(two, *SIX_ONES)
        for expected in ("result", "initials", "top-scores"):
            assert scene(two) == expected
            assert "ben" in words(two) and wears(two, self.YELLOW)
            two.tap("select")

    def test_a_top_score_is_signed_before_the_wheel_and_can_be_changed_there(self, two):
        sign_in(two, ADA)
        finish_main_event(two)
        assert table(two) == [("ADA", 126)]
        two.tap("select", "left", "select", "p1.enter")
        assert table(two) == [("AD", 126)]

    @pytest.mark.parametrize(
        ("change", "signed"),
        [
            (rename_boxer(ADA.id, "AL"), "AL"),
            (together(delete_boxers([ADA.id]), erase_boxers([ADA.id])), "---"),
        ],
    )
    def test_nor_with_initials_that_the_operator_took_away_meanwhile(self, two, change, signed):
        sign_in(two, ADA)
        start(two, "Main Event", "Addition", "1 player")
        two._store.change(change)
        play_out(two)
        assert [initials for initials, _score in table(two)] == [signed]

    def test_help_for_everybody_does_not_stop_personal_bests(self, two):
        set_option(two, "Young players", "Show the target")
        sign_in(two, ADA)
        finish_main_event(two)
        assert (table(two), two._store.records.boxer(ADA.id).bests) == (
            [],
            (Best("main-event-addition", 126),),
        )

    def test_a_belt_and_a_best_are_celebrated_once_and_then_on_its_page(self, boot, data):
        enrol(data, Boxer(ADA, bests=(Best("main-event-addition", 135),)))
        cab = boot()
        sign_in(cab, ADA)
        start(cab, "Main Event", "Addition", "vs Computer", "Rookie")
        play_out(cab)
        score = game(cab)["scores"][0]
        for line, shown in (
            (said(Line.NEW_BELT), "rookie · bronze"),
            (said(Line.NEW_BEST), str(score)),
        ):
            press(cab, "p1", "roll")
            assert all(shown in words(cab, screen) for screen in SCREENS)
            cab.advance(6)
            assert line in cab.spoken
        press(cab, "p1", "roll", "roll", "roll")
        find(cab, ADA)
        assert str(score) in cab.text("hdmi")
        assert [belt.emblem for belt in cab.backstage.picture().view.belts if belt.won] == [
            "rookie"
        ]

    def test_the_next_belt_is_the_nearest_and_then_a_rival(self, boot, data):
        for_sums = [f"{m}-{metal}" for m in ("addition", "subtraction") for metal in METALS]
        enrol(data, Boxer(ADA, belts=tuple(for_sums[:1])), Boxer(BEN, belts=(*for_sums, "rookie")))
        cab = boot()
        for card, goal in ((ADA, "subtraction · bronze 7 more"), (BEN, "beat the contender")):
            find(cab, card)
            cab.advance(3)
            assert all(goal in words(cab, screen) for screen in SCREENS)
            cab.tap("select")

    def test_help_is_given_as_the_reason_for_no_top_score_even_beside_one(self, boot, data):
        helped = Card("h", "cap", "red", "HAL", Help(show_target=True))
        enrol(data, helped, BEN)
        cab = boot()
        sign_in(cab, helped, "p1")
        sign_in(cab, BEN, "p2")
        start(cab, "Main Event", "Addition", "2 players")
        play_out(cab)
        while scene(cab) != "top-scores":
            cab.tap("select")
        assert [initials for initials, _score in table(cab)] == ["BEN"]
        assert all("extra help: no top score" in words(cab, screen) for screen in SCREENS)
        cab.advance(3.1)
        assert "saved" in words(cab, "oled1")
