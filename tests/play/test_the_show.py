"""What the boxers do, and what is heard, as games are played through the buttons."""

import pytest

from kiosk.club.seats import BOXERS
from kiosk.display.acting import Move
from kiosk.sound import lines
from kiosk.sound.lines import Line
from kiosk.testing.autoplay import play_out
from tests.playing import (
    BUST,
    SIX_ONES,
    THREE_ONES,
    bank,
    earn_score,
    enter,
    finish_main_event,
    knock_out,
    miss_twice,
    operate,
    roll,
    said,
    scene,
    set_option,
    start,
    throw,
    words,
)


def view(cab):
    return cab.backstage.picture().view


def moves(fighter):
    return [act.move for act in fighter.acts]


def lose_to_champ(cab):
    start(cab, "Head to Head", "Addition", "vs Computer", "Champ")
    while scene(cab) == "game":
        roll(cab, 6, 5)
        miss_twice(cab)
        cab.settle()


class TestTheFight:
    def test_they_walk_on_and_touch_gloves_and_alone_there_is_a_sparring_partner(self, cab):
        start(cab, "Main Event", "Addition")
        cab.tap("select")
        mine, partner = view(cab).fighters
        assert (mine.boxer in BOXERS, partner.boxer) == (True, "sparring")
        assert moves(mine) == moves(partner) == [Move.WALK_ON, Move.TOUCH_GLOVES, Move.READY]

    @pytest.mark.parametrize("numbers", [(6,), (2, 4), (1, 2, 3)])
    def test_each_number_is_a_punch_that_is_seen_and_heard(self, cab, numbers):
        start(cab, "Head to Head", "Addition", "vs Computer", "Rookie")
        roll(cab, 4, 2)
        enter(cab, *numbers)
        mine, rookie = view(cab).fighters
        assert rookie.boxer == "rookie"
        assert moves(mine).count(Move.PUNCH) == moves(rookie).count(Move.REEL) == len(numbers)
        cab.advance(2)
        assert cab.effects.count("punch") == len(numbers)

    def test_in_a_race_the_reply_waits_its_turn(self, cab):
        start(cab, "Head to Head", "Addition", "2 players")
        roll(cab, 4, 2)
        cab.tap("p2.6")
        enter(cab, 2, 4)
        cab.tap("p2.enter")
        left, right = view(cab).fighters
        assert moves(left)[1:-1] == [Move.PUNCH, Move.PUNCH, Move.REEL]
        assert moves(right)[1:-1] == [Move.REEL, Move.REEL, Move.PUNCH]
        for fighter in (left, right):
            times = [act.since for act in fighter.acts]
            assert times == sorted(times)

    def test_a_miss_takes_the_count_and_a_second_sits_the_round_out(self, cab):
        start(cab, "Main Event", "Addition", "2 players")
        roll(cab, 4, 2)
        enter(cab, 1)
        assert moves(view(cab).fighters[0])[-1] is Move.DIZZY
        enter(cab, 1)
        assert moves(view(cab).fighters[0])[-1] is Move.SIT

    def test_a_knockout_floors_the_rival_who_gets_up(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        knock_out(cab)
        assert [moves(fighter)[-1] for fighter in view(cab).fighters] == [Move.CHEER, Move.DOWN]
        cab.settle()
        assert moves(view(cab).fighters[1])[-2:] == [Move.GET_UP, Move.READY]
        assert {"thud", "cheer"} <= set(cab.effects) and said(Line.KNOCKOUT) in cab.spoken

    def test_a_knockout_that_is_skipped_takes_its_noises_with_it(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        for dice, numbers in (((4, 5), [9]), ((4, 4), [8]), ((4, 3), [7]), ((4, 5), [4, 5])):
            roll(cab, *dice)
            enter(cab, *numbers)
        roll(cab, 6, 6)
        enter(cab, 1, 2, 3, 6)
        cab.advance(1)
        cab.tap("p1.enter")
        cab.effects.clear()
        cab.advance(3)
        assert (cab.effects, moves(view(cab).fighters[1])[1:]) == ([], [Move.GET_UP, Move.READY])

    def test_the_loser_touches_gloves(self, cab):
        lose_to_champ(cab)
        mine, champ = view(cab).fighters
        assert moves(mine)[1:] == [Move.TOUCH_GLOVES, Move.CLAP]
        assert moves(champ)[1:] == [Move.TOUCH_GLOVES, Move.CHEER]


class TestTheTable:
    @pytest.fixture
    def three(self, cab):
        start(cab, "Ten Thousand", "3 players", dice=(6, 1, 1))
        return cab

    def first_moves(self, cab):
        return [seat.fighter.acts[0].move for seat in view(cab).seats]

    def test_no_two_have_the_same_boxer(self, cab):
        start(cab, "Ten Thousand", "6 players")
        assert len({seat.fighter.boxer for seat in view(cab).seats}) == 6

    def test_hot_dice_are_cheered_and_a_bust_gasped_at(self, three):
        roll(three, *SIX_ONES)
        assert self.first_moves(three) == [Move.CHEER, Move.CLAP, Move.CLAP]
        throw(three, *BUST)
        assert self.first_moves(three) == [Move.GASP] * 3
        assert three.effects[-2:] == ["cheer", "gasp"]

    @pytest.mark.parametrize("screen", ["hdmi", "oled1", "oled2"])
    def test_a_bust_does_not_stand_over_the_next_player(self, three, screen):
        roll(three, *BUST)
        assert "bust!" not in words(three, screen)
        assert "player 1 went bust" in words(three, screen)


class TestResults:
    def test_the_worst_game_and_a_loss_to_champ_are_kind_but_no_party(self, cab):
        finish_main_event(cab, last_number=0)
        assert "good try!" in words(cab) and not view(cab).celebrate
        while scene(cab) != "menu":
            cab.tap("select")
        lose_to_champ(cab)
        assert not view(cab).celebrate
        assert ("win" in cab.sounds, cab.sounds.count("lose")) == (False, 2)

    def test_right_sums_are_praised_however_the_dice_fell(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        for _round in range(3):
            roll(cab, 1, 1)
            enter(cab, 2)
            roll(cab, 1, 1)
        assert "total 129 3 of 3 sums right" in words(cab)
        assert "all correct!" in words(cab) and view(cab).celebrate and "win" in cab.sounds

    def test_a_time_out_is_a_miss(self, cab):
        start(cab, "Head to Head", "Addition", "2 players")
        for _round in range(2):
            roll(cab, 4, 2)
            enter(cab, 6)
            cab.advance(26)
            cab.settle()
        assert {"2 of 2 sums right", "0 of 2 sums right"} <= set(cab.text("hdmi"))

    def test_somebody_who_never_got_a_sum_is_not_told_0_of_0(self, cab):
        start(cab, "Head to Head", "Addition", "2 players")
        for _round in range(2):
            roll(cab, 1, 1)
            enter(cab, 2)
            cab.settle()
        assert scene(cab) == "result" and "0 of 0" not in words(cab)

    @pytest.mark.parametrize(
        ("help_", "reason"),
        [(["Show the target"], "target shown"), (["Countdown", "10 s"], "extra time")],
    )
    def test_the_true_reason_for_no_top_score(self, cab, help_, reason):
        set_option(cab, "Young players", *help_)
        finish_main_event(cab)
        cab.tap("p1.enter")
        assert f"{reason}: no " in words(cab)

    def test_the_ready_made_keep_is_taught_and_not_blamed(self, cab):
        start(cab, "Ten Thousand", "2 players", dice=(6, 1))
        roll(cab, 1, 5, 2, 3, 4, 4)
        roll(cab, 2, 3, 4, 6)
        for _turn in range(2):
            bank(cab, 1, 1, 1, 1, 1, 1, panel="p2")
            roll(cab, *BUST)
        assert "you can keep fewer dice" in words(cab) and "better: keep a 1, roll" in words(cab)
        assert "costliest" not in words(cab)


class TestTheAnnouncer:
    def test_it_asks_the_questions_and_calls_the_rounds_and_the_winner(self, cab):
        for label in ("Main Event", "Addition", "vs Computer", "Champ"):
            cab.choose(label)
            cab.advance(2.5)
        for _round in range(3):
            roll(cab, 6, 6)
            miss_twice(cab)
            cab.settle()
            cab.advance(3)
        rounds = [said(lines.round_begins(number)) for number in (1, 2, 3)]
        asked = [
            "Adding, or taking away?",
            said(Line.WHO_IS_PLAYING),
            said(Line.PICK_A_RIVAL),
            said(Line.INTO_THE_RING),
        ]
        expected = [*asked, *rounds, "The winner is the champ!"]
        assert [line for line in cab.spoken if line in expected] == expected

    def test_it_says_what_to_do_at_the_first_sum_only_and_why_a_copy_is_refused(self, cab):
        start(cab, "Head to Head", "Addition", "2 players")
        for dice, mine, theirs in (((4, 5), [9], [4, 5]), ((4, 4), [8], [2, 6])):
            roll(cab, *dice)
            cab.advance(5)
            enter(cab, *mine)
            enter(cab, *mine, panel="p2")
            cab.advance(1)
            enter(cab, *theirs, panel="p2")
        assert cab.spoken[-3:] == [
            "Add up the dice, and press numbers that make the same.",
            said(Line.TAKEN),
            said(Line.TAKEN),
        ]

    @pytest.mark.parametrize(("people", "told"), [(2, False), (3, True)])
    def test_it_says_whose_turn_it_is_when_people_share_a_panel(self, cab, people, told):
        start(cab, "Ten Thousand", f"{people} players", dice=(6, 1, 1)[:people])
        roll(cab, *BUST)
        cab.advance(3)
        assert ("Your turn, player two!" in cab.spoken) == told

    def test_a_missed_sum_is_read_only_once_nobody_can_answer_it(self, cab):
        start(cab, "Head to Head", "Subtraction", "2 players")
        roll(cab, 3, 4)
        miss_twice(cab)
        cab.advance(19)
        worked = ["Four plus three makes seven.", "Twelve take away seven equals five."]
        assert not set(worked) & set(cab.spoken)
        cab.spoken.clear()
        enter(cab, 5, panel="p2")
        cab.settle()
        assert cab.spoken[:2] == worked

    def test_a_stray_number_does_not_cut_it_short(self, cab):
        start(cab, "Main Event", "Subtraction", "2 players")
        roll(cab, 3, 4)
        cab.advance(3)
        miss_twice(cab)
        for _ in range(20):
            cab.tap("p2.5")
            cab.advance(0.4)
        assert (
            "Twelve take away seven equals five." in cab.spoken
            and cab.spoken.count(said(Line.PRESS_ROLL)) == 1
        )

    def test_nor_over_the_next_dice(self, cab):
        start(cab, "Main Event", "Subtraction", "2 players")
        roll(cab, 3, 4)
        cab.advance(3)
        miss_twice(cab)
        cab.spoken.clear()
        roll(cab, 3, 4, panel="p2")
        cab.advance(8)
        assert cab.spoken == ["Take the dice from twelve, and press what is left."]

    def test_somebody_who_hesitates_is_told_twice_and_then_on_idle(self, cab):
        start(cab, "Main Event", "Addition", "1 player")
        cab.advance(170)
        assert cab.spoken.count(said(Line.PRESS_ROLL)) == 2

    def test_a_roll_that_is_lit_alone_stays_lit_and_is_not_called_flashing(self, cab):
        start(cab, "Ten Thousand", "1 player")
        for _ in range(100):
            cab.advance(0.1)
            assert cab.lamps["p1.roll"]
        assert cab.spoken[-1] == said(Line.PRESS_THE_BIG_ONE)

    @pytest.mark.parametrize(
        "path", [("Head to Head", "Addition", "vs Computer"), ("Ten Thousand", "vs Computer")]
    )
    def test_no_line_begins_before_the_last_has_ended_or_been_hushed(self, cab, path):
        free_at, overlaps = [0.0], []

        def say(line, volume):
            overlaps.append(cab.now < free_at[0])
            free_at[0] = cab.now + line.seconds

        cab.backstage.speaker.say, cab.backstage.speaker.hush = (
            say,
            lambda: free_at.__setitem__(0, cab.now),
        )
        start(cab, *path, "Rookie")
        play_out(cab)
        assert len(overlaps) > 5 and not any(overlaps)

    def test_it_speaks_the_language_in_force(self, cab):
        start(cab, "Language", "Deutsch")
        cab.spoken.clear()
        finish_main_event(cab)
        cab.advance(30)
        assert "Runde eins!" in cab.spoken


class TestMusic:
    def test_each_place_has_its_own_and_there_is_none_in_a_pause_or_an_empty_room(self, cab):
        heard = [cab.music]
        for path in (("Main Event", "Addition"), ("Ten Thousand",)):
            start(cab, *path)
            heard.append(cab.music)
            cab.choose("1 player")
            heard.append(cab.music)
            cab.hold("select", 3.1)
            heard.append(cab.music)
            cab.choose("Quit")
        cab.advance(61)
        assert [*heard, cab.music] == [None, "title", "fight", None, "title", "table", None, None]

    def test_attract_mode_has_it_if_the_operator_wants_until_it_sleeps(self, cab):
        set_option(cab, "Sound", "Attract sound")
        cab.advance(61)
        assert cab.music == "fight"
        cab.advance(600)
        assert cab.music is None

    @pytest.mark.parametrize(
        ("off", "music", "voice"),
        [("Music", False, True), ("Voice", True, False), ("Mute", False, False)],
    )
    def test_music_and_voice_go_off_separately_and_stay_off(self, boot, off, music, voice):
        cab = boot()
        operate(cab, "Sound", off)
        cab.close()
        cab = boot()
        start(cab, "Ten Thousand", "1 player")
        bank(cab, *THREE_ONES)
        assert (bool(cab.music), bool(cab.spoken), bool(cab.sounds)) == (
            music,
            voice,
            off != "Mute",
        )


def test_attract_mode_opens_with_a_fight_and_shows_no_empty_table(cab):
    earn_score(cab, "ZED")
    cab.advance(61)
    assert [fighter.boxer for fighter in view(cab).fighters] == ["champ", "contender"]
    seen = ""
    for _ in range(60):
        cab.advance(4)
        seen += words(cab)
    assert "zed" in seen and "no top scores" not in seen
