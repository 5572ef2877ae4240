import pytest

from kiosk.controls import LAMPS, Control
from kiosk.games.ten_thousand.scoring import HouseRules
from kiosk.sound.cues import Cue
from kiosk.store import remote
from kiosk.store.settings import Settings
from kiosk.testing.autoplay import play_out
from tests.playing import (
    BUST,
    SIX_ONES,
    THREE_ONES,
    bank,
    earn_score,
    enter,
    game,
    lit,
    operate,
    roll,
    scene,
    set_option,
    sign,
    start,
    table,
    words,
)


def test_only_a_tap_on_reset_opens_it_and_the_everyday_items_come_first(cab):
    others = [control for control in Control if control is not Control.RESET]
    for act in (cab.press, cab.release):
        for control in others:
            act(control)
        cab.advance(4)
    assert scene(cab) != "operator"
    cab.tap("reset")
    assert (scene(cab), cab.menu()[:3]) == ("operator", ["Boxers", "Classes", "USB stick"])
    before = cab.backstage.store.records.worth_a_backup
    cab.tap(*["select"] * 20)
    assert (cab.backstage.store.records.worth_a_backup, cab.power_requests) == (before, [])


def test_it_stops_a_games_clocks_and_closes_itself_onto_the_pause_menu(cab):
    start(cab, "Main Event", "Addition", "1 player")
    roll(cab, 4, 2)
    enter(cab, 1)
    operate(cab, "Sound", "Volume")
    (left,) = game(cab)["countdown"]
    cab.advance(61)
    assert (scene(cab), game(cab)["countdown"]) == ("paused", [pytest.approx(left)])


class TestResets:
    @pytest.fixture
    def scored(self, boot):
        cab = boot()
        earn_score(cab, "BAM", 9)
        earn_score(cab, "C", 8)
        start(cab, "Ten Thousand", "1 player")
        roll(cab, *SIX_ONES)
        bank(cab, *SIX_ONES)
        sign(cab, "D")
        return cab

    @staticmethod
    def names(cab):
        return [row["initials"] for rows in cab.top_scores().values() for row in rows]

    @pytest.mark.parametrize(
        ("path", "left"),
        [
            (["All tables"], []),
            (["One table", "Addition"], ["D"]),
            (["One entry", "Addition", "1. BAM"], ["C", "D"]),
        ],
    )
    def test_each_is_confirmed_with_no_as_the_default(self, scored, path, left):
        operate(scored, "Reset scores", *path)
        scored.tap("select")
        assert self.names(scored) == ["BAM", "C", "D"]
        start(scored, path[-1], "Yes")
        assert self.names(scored) == left

    def test_undo_survives_a_reboot_and_an_empty_reset_and_merges_with_later_scores(
        self, scored, boot
    ):
        scored.hold("reset", 3.1)
        scored.hold("reset", 3.1)
        earn_score(scored, "E", 9)
        scored.power_cut()
        cab = boot()
        operate(cab, "Undo last reset", "Undo last reset")
        assert self.names(cab) == ["BAM", "E", "C", "D"]


class TestSettings:
    def test_all_are_stored_and_restore_defaults_takes_them_back(self, boot, data):
        cab = boot()
        operate(cab, "Sound", "Volume", "3", "Mute", "Attract sound", "Music", "Voice")
        start(cab, "Back", "Games", "Main Event")
        start(cab, "Back", "Young players", "Countdown", "15 s", "Show the target", "Hints")
        start(cab, "Career table", "× 7", "Back")
        start(cab, "House rules", "Goal", "5,000", "Opening score", "500", "4+2 is 3 pairs")
        start(cab, "Final bust", "4-6 alike", "Back", "Reduced motion")
        start(cab, "Reset scores", "Initials", "Ask for them", "Back", "Back")
        start(cab, "Health", "Standby", "Sound output", "USB", "Back", "Overscan")
        cab.tap("right", "select")
        start(cab, "Back", "Sleep", "Never", "Language", "Deutsch")
        cab.power_cut()
        cab = boot()
        stored, default = cab.backstage.store.records.settings, Settings()
        assert all(getattr(stored, key) != getattr(default, key) for key in stored.__match_args__)
        assert set(stored.house) == set(HouseRules.__match_args__)
        operate(cab, "Restore defaults", "Yes")
        assert remote.read(data).settings == default

    def test_volume_and_mute(self, cab):
        volumes = []
        cab.backstage.speaker.play = lambda cue, volume: volumes.append(volume)
        operate(cab, "Sound", "Volume", "10", "Volume", "5")
        assert (max(volumes), volumes[-1]) == (1, 0.25)
        cab.choose("Mute")
        volumes.clear()
        cab.tap("left", "right")
        assert volumes == []

    def test_a_game_switched_off_is_not_offered_but_the_last_one_stays(self, cab):
        set_option(cab, "Games", "Main Event", "Ten Thousand", "Training", "Career", "Head to Head")
        assert cab.menu() == ["Head to Head", "Boxers", "Top Scores", "How to Play", "Language"]

    @pytest.mark.parametrize("option", [("Countdown", "10 s"), ("Show the target",)])
    def test_help_for_the_youngest_makes_no_top_score(self, cab, option):
        set_option(cab, "Young players", *option)
        start(cab, "Main Event", "Addition", "1 player")
        roll(cab, 6, 5)
        assert ("11" in cab.text("hdmi")) == ("Show the target" in option)
        enter(cab, 1)
        assert round(game(cab)["countdown"][0]) == (10 if "10 s" in option else 5)
        enter(cab, 9, 2)
        play_out(cab)
        assert table(cab) == []

    def test_a_game_under_way_keeps_its_rules_even_through_a_power_cut(self, boot):
        cab = boot()
        start(cab, "Ten Thousand", "1 player")
        roll(cab, *BUST)
        set_option(cab, "House rules", "Goal", "2,500")
        cab.power_cut()
        cab = boot()
        cab.choose("Resume")
        bank(cab, *SIX_ONES)
        assert game(cab)["winners"] is None
        bank(cab, *SIX_ONES)
        assert table(cab, "ten-thousand") == [("---", 16_000)]


class TestTests:
    def test_the_switch_map_counts_presses_and_only_shows_reset(self, cab):
        earn_score(cab)
        operate(cab, "Tests", "Switches")
        cab.tap("p2.7", "p2.7", "select", "reset")
        cab.hold("reset", 4)
        assert cab.text("oled1")[:2] == ["RESET", "2 so far"]
        assert words(cab).count("7 2") == 1 and table(cab)
        cab.hold("select", 3.1)
        assert cab.menu()[0] == "Switches"

    def test_the_switch_map_lights_a_button_only_while_it_is_held(self, cab):
        operate(cab, "Tests", "Switches")
        cab.press("p2.7")
        cab.advance(0.1)
        assert lit(cab) == {"p2.7"}
        cab.release("p2.7")
        cab.advance(0.02)
        assert not lit(cab)

    def test_lamps_all_and_one_by_one(self, cab):
        operate(cab, "Tests", "Lamps")
        seen = []
        for _ in range(23):
            seen.append(lit(cab))
            cab.tap("right")
        assert seen == [set(LAMPS), *({lamp} for lamp in LAMPS)]

    def test_screen_patterns_light_every_pixel_and_none(self, cab):
        operate(cab, "Tests", "Screens")
        for level, presses in ((255, 2), (0, 1)):
            cab.tap(*["right"] * presses)
            for screen in ("hdmi", "oled1"):
                assert cab.image(screen).convert("L").getextrema() == (level, level)

    def test_every_sound(self, cab):
        operate(cab, "Tests", "Sounds")
        cab.advance(40)
        assert set(cab.sounds) == set(Cue)


def test_the_audits_count_what_happened(boot):
    with boot() as cab:
        start(cab, "Ten Thousand", "1 player")
        roll(cab, *BUST)
        cab.advance(120)
        bank(cab, *THREE_ONES)
        cab.advance(0.5)
        cab.power_cut()
    with boot() as cab:
        cab.choose("New game")
        start(cab, "Ten Thousand", "1 player")
        roll(cab, *SIX_ONES)
        bank(cab, *SIX_ONES)
    cab = boot()
    operate(cab, "Audits")
    for page, shown in {
        "Games played": "ten thousand 1/2",
        "Totals": "play time 0 h 2 min",
        "Presses": "p1 roll 4",
        "Faces rolled": "15 · 62.5%",
    }.items():
        cab.choose(page)
        assert shown in words(cab) and shown in words(cab, "oled1")
        assert page != "Totals" or "power cuts 1" in words(cab)
        cab.tap("select")


@pytest.mark.parametrize(("label", "verb"), [("Shut down", "poweroff"), ("Reboot", "reboot")])
def test_shutting_down_asks_first(cab, label, verb):
    operate(cab, label)
    cab.tap("select")
    assert cab.power_requests == []
    start(cab, label, "Yes")
    assert cab.power_requests == [verb]
