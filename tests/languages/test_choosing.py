"""Who chooses the language, and for how long."""

from dataclasses import replace

import pytest

from kiosk.cli import main
from kiosk.store import remote
from tests.playing import operate, roll, scene, set_option, start, words

ATTRACT_AFTER = 121
WAY_BACK = {"English": "back", "Deutsch": "zurück", "Español": "atrás", "Français": "retour"}


def speaks(cab):
    """The language of the main menu's first submenu."""
    start(cab, "Top Scores")
    cab.tap("select")
    cab.choose("Main Event")
    cab.tap("left")
    (name,) = (name for name, word in WAY_BACK.items() if word in words(cab))
    assert WAY_BACK[name] in words(cab, "oled1")
    cab.choose("Back")
    return name


def leave_alone(cab):
    cab.advance(ATTRACT_AFTER)
    assert scene(cab) == "attract"


@pytest.mark.parametrize("name", WAY_BACK)
def test_a_player_switches_and_scripts_go_on_in_english(cab, name):
    before = cab.menu()
    start(cab, "Language", name)
    assert cab.menu() == before
    assert speaks(cab) == name


def test_a_players_choice_lasts_through_a_game_and_until_attract_mode(cab):
    set_option(cab, "Language", "Français")
    start(cab, "Language", "Deutsch", "Ten Thousand", "1 player")
    roll(cab, 1, 1, 1, 1, 2, 3)
    assert "2.000" in words(cab)
    cab.hold("select", 3.1)
    cab.choose("Quit")
    assert speaks(cab) == "Deutsch"
    leave_alone(cab)
    assert "un bouton" in words(cab)
    cab.tap("p1.1")
    assert speaks(cab) == "Français"


def test_only_the_operators_choice_is_kept(boot, data):
    cab = boot()
    set_option(cab, "Language", "Español")
    start(cab, "Language", "Deutsch")
    cab.power_cut()
    assert remote.read(data).settings.language == "es"
    assert speaks(boot()) == "Español"


def test_the_operator_is_not_left_in_a_players_language(cab):
    start(cab, "Language", "Deutsch")
    operate(cab)
    assert "young players" in words(cab)


def test_the_operators_choice_takes_over_at_once(cab):
    start(cab, "Language", "Deutsch")
    set_option(cab, "Language", "Español")
    assert speaks(cab) == "Español"


def test_a_language_that_this_build_lacks_is_kept_and_english_is_spoken(boot, data):
    def in_welsh(records):
        return replace(records, settings=replace(records.settings, language="cy"))

    remote.change(data, in_welsh)
    cab = boot()
    assert speaks(cab) == "English"
    set_option(cab, "Reduced motion")
    cab.close()
    assert remote.read(data).settings.language == "cy"


def test_the_command_line_stays_english(boot, data, capsys):
    def printed():
        main(["scores", "--data-dir", str(data)])
        return capsys.readouterr().out

    cab = boot()
    before = printed()
    set_option(cab, "Language", "Deutsch")
    cab.close()
    assert "Ten Thousand" in before
    assert printed() == before
