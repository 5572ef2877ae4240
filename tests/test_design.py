"""What keeps the code easy to read and to add to. import-linter holds the layers."""

import ast
import re
from dataclasses import fields

import pytest

from kiosk.games.catalogue import GAMES, house_rules
from kiosk.store import remote
from kiosk.store.settings import LISTINGS, Page, Settings
from kiosk.text.language import english
from tests.playing import ROOT, operate
from tools import breakages

#: These test the mock itself, or the drivers on its models.
MAY_LOOK_INSIDE = {"test_builds.py", "test_presses.py"}
#: This one also runs on earlier releases, which have no `backstage`.
MAY_LOOK_INSIDE |= {"twin.py"}
WAY_TO = {
    Page.TOP: (),
    Page.SOUND: ("Sound",),
    Page.YOUNG_PLAYERS: ("Young players",),
    Page.HEALTH: ("Health",),
    Page.INITIALS: ("Reset scores", "Initials"),
}


def test_what_a_presenter_must_know_fits_on_one_screen():
    source = (ROOT / "kiosk/games/common/presenter.py").read_text("utf-8")
    (presenter,) = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    assert presenter.end_lineno - presenter.lineno < 45


@pytest.mark.parametrize("name", breakages.LISTED)
def test_each_deliberate_breakage_still_has_its_lines_to_break(name):
    listed = breakages.LISTED[name]
    assert (ROOT / "kiosk" / listed["file"]).read_text("utf-8").count(listed["right"]) == 1


def test_every_public_class_has_a_docstring():
    assert [
        f"{path.relative_to(ROOT)}: {node.name}"
        for path in (ROOT / "kiosk").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ClassDef) and node.name[0] != "_" and not ast.get_docstring(node)
    ] == []


def test_no_presenter_makes_a_sound():
    for path in (ROOT / "kiosk/games").glob("*/presenter.py"):
        assert not re.search(r"sound\.(cues|outputs)|\bMoves?\b", path.read_text("utf-8")), path


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_that_a_game_takes_is_one_that_the_cabinet_offers(game):
    """A misspelt one would quietly keep its default."""
    offered = {*Settings().for_games, *house_rules(), "helps", "memory", "best", "roll_off"}
    offered |= {"gym", "kind", "decks", "seed", "gyms", "right_answers"}  # by the flows
    assert set(game.rules.Options.__match_args__) <= offered


@pytest.mark.parametrize("key", LISTINGS)
def test_one_declaration_puts_a_setting_on_its_menu_and_in_the_store(boot, data, key):
    page, label, _detail, choices = LISTINGS[key]
    other = next(value for value in choices if value != getattr(Settings(), key))
    cab = boot()
    operate(cab, *WAY_TO[page], english(label), *[english(choices[other])] * (len(choices) > 2))
    cab.close()
    assert remote.read(data).settings == Settings(**{key: other})


def test_every_setting_says_what_may_be_stored():
    assert all(field.metadata for field in fields(Settings))


def test_tests_leave_the_mocks_private_members_alone():
    paths = (path for path in (ROOT / "tests").rglob("*.py") if path.name not in MAY_LOOK_INSIDE)
    assert [
        path for path in paths if re.search(r"\b(cab|at|again)\._[a-z]", path.read_text("utf-8"))
    ] == []
