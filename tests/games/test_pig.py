"""A game that the cabinet has never heard of gets everything from one folder and one line."""

import json
from contextlib import contextmanager

import pytest

from examples.pig import PIG
from kiosk.cli import main
from kiosk.engine.game import HouseRule, Ranking
from kiosk.games.catalogue import GAMES, register
from kiosk.store import remote
from tests import gallery
from tests.playing import (
    ROOT,
    game,
    lit,
    operate,
    roll,
    scene,
    set_option,
    sign,
    start,
    throw,
    words,
)
from tests.screens.layout import hdmi_faults, oled_faults

ONE_OLED = "[hdmi]\nenabled = false\n[oled2]\nenabled = false"


@contextmanager
def with_games(*games):
    for each in games:
        register(each)
    try:
        yield
    finally:
        for each in games:
            del GAMES[each.key]


@pytest.fixture
def pig():
    with with_games(PIG):
        yield


@pytest.fixture
def cab(pig, boot):
    return boot()


def hold(cab, *faces, panel="p1"):
    for face in faces:
        roll(cab, face, panel=panel)
    cab.tap(f"{panel}.enter")
    cab.settle()


def play_alone(cab, busts, sixes=17):
    start(cab, "Pig", "1 player")
    for _ in range(busts):
        roll(cab, 1)
    hold(cab, *[6] * sixes)
    assert scene(cab) == "result"
    sign(cab, "A")


def test_it_is_short_and_not_shipped():
    files = list((ROOT / "examples/pig").glob("*.py"))
    assert 0 < sum(len(file.read_text("utf-8").splitlines()) for file in files) <= 250
    assert "pig" not in GAMES


@pytest.mark.parametrize(("config", "screen"), [(None, "hdmi"), (ONE_OLED, "oled1")])
def test_two_people_play_it(pig, boot, config, screen):
    cab = boot(config)
    assert cab.menu()[3:6] == ["Training", "Career", "Pig"]
    start(cab, "Pig", "2 players")
    assert lit(cab) == {"p1.roll"}
    roll(cab, 4)
    roll(cab, 5)
    assert "player 1: +9" in words(cab, screen)
    assert lit(cab) == {"p1.roll", "p1.enter"}
    hold(cab)
    roll(cab, 6, panel="p2")
    roll(cab, 1, panel="p2")
    assert (game(cab)["scores"], game(cab)["turn"]) == ([9, 0], 0)
    assert [cue for cue in cab.sounds if cue in ("bank", "bust")] == ["bank", "bust"]
    hold(cab, *[6] * 16)
    assert "player 1 wins" in words(cab, screen)


def test_a_computer_plays_it(cab):
    start(cab, "Pig", "vs Computer", "Champ")
    cab.load_dice(1, 6, 6, 6, 3, 2)
    cab.tap("p1.roll")
    cab.settle()
    assert (game(cab)["scores"], game(cab)["turn"]) == ([0, 21], 0)


def test_it_pauses(cab):
    start(cab, "Pig", "vs Computer", "Champ")
    throw(cab, 1)
    cab.hold("select", 3.1)
    paused = game(cab)
    cab.advance(30)
    assert (scene(cab), game(cab)) == ("paused", paused)
    cab.choose("Continue")
    assert (scene(cab), game(cab)["turn"]) == ("game", 0)


def test_a_power_cut_changes_nothing(pig, boot, tmp_path):
    def play(folder, cut):
        cab, seen = boot(folder=folder), []
        start(cab, "Pig", "vs Computer", "Contender")
        while scene(cab) == "game":
            cab.tap("p1.enter" if len(seen) % 3 == 2 and "p1.enter" in lit(cab) else "p1.roll")
            if cut and game(cab)["winners"] is None:
                cab.power_cut()
                cab = boot(folder=folder, seed=len(seen))
                cab.choose("Resume")
            cab.settle()
            seen.append(game(cab))
        return seen

    uncut = play(tmp_path / "uncut", False)
    assert len(uncut) > 10
    assert play(tmp_path / "cut", True) == uncut


@pytest.mark.parametrize(
    ("ranking", "order"),
    [
        (Ranking.FEWEST_TURNS, [(108, 1), (102, 2), (114, 3)]),
        (Ranking.HIGHEST_SCORE, [(114, None), (108, None), (102, None)]),
        (Ranking.LOWEST_SCORE, [(102, None), (108, None), (114, None)]),
    ],
)
def test_its_table_is_ranked_as_it_says(boot, ranking, order):
    with with_games(PIG._replace(tables=(PIG.tables[0]._replace(ranking=ranking),))):
        cab = boot()
        for busts, sixes in ((1, 17), (2, 19), (0, 18)):
            play_alone(cab, busts, sixes)
        cab.power_cut()
        tables = boot().top_scores()
    assert [(row["score"], row.get("turns")) for row in tables.pop("pig")] == order
    assert not any(tables.values())


def test_attract_mode_shows_its_table_and_plays_it(cab):
    play_alone(cab, busts=0)
    set_option(cab, "Games", "Main Event", "Head to Head", "Ten Thousand", "Training", "Career")
    cab.advance(60)
    seen = []
    for _ in range(70):
        cab.advance(1)
        seen.append(words(cab))
    assert scene(cab) == "attract"
    assert any("pig" in shown and "102" in shown for shown in seen)
    assert any("champ: +" in shown for shown in seen)
    assert len(cab.top_scores()["pig"]) == 1


def test_attract_mode_seats_as_many_as_a_game_needs(boot):
    with with_games(PIG._replace(players=range(3, 5))):
        cab = boot()
        set_option(cab, "Games", "Main Event", "Head to Head", "Ten Thousand", "Career")
        cab.advance(120)
        seen = []
        for _ in range(40):
            cab.advance(1)
            seen.append(words(cab))
        assert scene(cab) == "attract"
    assert any("champ 3: +" in shown for shown in seen)


def test_it_is_taught(cab):
    start(cab, "How to Play", "Pig")
    assert "first to 100 wins" in words(cab)
    cab.tap("p1.enter")
    roll(cab)
    assert "now press enter" in words(cab)
    cab.tap("p1.enter")
    assert "6 in the bank" in words(cab)


def test_it_is_simulated(pig, capsys):
    assert main(["simulate", "champ", "rookie", "--game", "pig", "--json"]) == 0
    champ, rookie = json.loads(capsys.readouterr().out)["players"]
    assert champ["wins"]["low"] > rookie["wins"]["high"]


def test_a_house_rule_that_is_a_number_is_simulated_with_its_own_choices(capsys):
    goal = HouseRule("pig_goal", "Goal", 100, {50: "50", 100: "100"}, "--pig-goal", "the goal")
    command = ["simulate", "champ", "rookie", "--game", "pig", "--games", "2", "--pig-goal"]
    with with_games(PIG._replace(house_rules=(goal,))):
        assert main([*command, "50"]) == 0
        with pytest.raises(SystemExit):
            main([*command, "51"])
    assert "choose from 50, 100" in capsys.readouterr().err


def test_it_is_audited(cab, data):
    play_alone(cab, busts=0)
    cab.close()
    counts = remote.read(data).audits
    assert (counts["started/pig"], counts["finished/pig"], counts["faces/6"]) == (1, 1, 17)


def test_a_build_without_it_keeps_what_it_stored_and_finds_no_damage(boot, data):
    rule = HouseRule("big_pig", "Big pig", False, {False: "No", True: "Yes"}, "--big-pig", "")
    ruled = PIG._replace(house_rules=(rule,))
    with with_games(ruled):
        cab = boot()
        play_alone(cab, busts=1)
        set_option(cab, "House rules", "Big pig")
        start(cab, "Pig", "1 player")
        cab.close()
    cab = boot()
    assert "Pig" not in cab.menu()
    operate(cab, "Reduced motion", "Reset scores", "All tables", "Yes")
    cab.close()
    with with_games(ruled):
        records = remote.read(data)
        assert (records.faults, records.settings.house) == ((), {"big_pig": True})
        assert [row["score"] for row in boot().top_scores()["pig"]] == [102]


def walk(cab):
    for _ in cab.menu():
        yield "menu"
        cab.tap("right")
    start(cab, "Pig", "vs Computer", "Contender")
    roll(cab, 6)
    yield "playing"
    hold(cab, *[6] * 16)
    yield "result"


@pytest.mark.parametrize("more", [0, 1, 6])
def test_menus_page_when_the_cards_do_not_fit(boot, more):
    others = [PIG._replace(key=f"pig{n}", name=f"Pig {n}", tables=()) for n in range(more)]
    with with_games(PIG, *others):
        cab = boot()
        for label in cab.menu():
            assert label.lower() in words(cab)
            cab.tap("right")
        shots = list(gallery.pictures(walk))
        assert hdmi_faults(shots, (800, 480)) + hdmi_faults(shots, (1024, 768)) == ""
        assert oled_faults(shots, None) == ""
