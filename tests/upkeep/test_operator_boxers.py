"""The operator's menu of boxers, worked with the arrows and SELECT."""

import pytest

from kiosk.arithmetic.hints import Help
from kiosk.store import remote
from kiosk.store.roster import add_boxer
from tests.classroom import MISS, QUICK, SLOW, enrol, pupil, whole_class
from tests.playing import operate, scene, set_option, start

AL = pupil(0, "AL", {(1, 1): [QUICK, QUICK], (4, 3): [MISS], (5, 6): [SLOW, SLOW], (2, 1): [QUICK]})
OTHER_AL = pupil(17, "AL", {(4, 3): [SLOW]})
NAMELESS = pupil(2)
ALL = AL, OTHER_AL, NAMELESS
BOTH = pytest.mark.parametrize("screen", ["hdmi", "oled1"])


@pytest.fixture
def cab(boot, data):
    enrol(data, *ALL)
    cab = boot()
    operate(cab, "Boxers")
    return cab


@pytest.fixture
def stored(cab, data):
    """What is on the disk."""

    def boxers():
        cab.advance(1)
        return remote.read(data).boxers

    return boxers


def shown(cab, screen):
    return " ".join(cab.text(screen))


@BOTH
def test_boxers_with_the_same_initials_or_none_are_told_apart(cab, screen):
    for look, colour in (("Cap", "Red"), ("Cat", "Blue"), ("Cap", "Purple")):
        cab.tap("right")
        assert look in shown(cab, screen) and colour in shown(cab, screen)


def test_holding_an_arrow_reaches_the_middle_of_sixty_in_four_seconds(boot, data):
    enrol(data, *whole_class())
    cab = boot()
    operate(cab, "Boxers")
    cab.hold("right", 4)
    assert "31 of 60" in cab.text("oled1")


def test_each_grade_has_its_own_shape_on_an_oled_in_the_place_of_its_dice(cab):
    start(cab, "AL", "Addition")
    image = cab.image("oled1").convert("L")

    def lit(low, high):
        x, y = 8 + 9 * (low - 1), 9 * (high - 1)
        return image.crop((x, y, x + 7, y + 7)).histogram()[255]

    assert lit(1, 1) > lit(1, 2) > lit(3, 4) == lit(5, 6) > lit(2, 2) == lit(6, 6) > 0
    cab.tap("right")
    assert "Subtraction" in cab.text("oled1")


def test_only_a_grid_with_weak_facts_explains_their_frame(cab):
    start(cab, "AL", "Addition")
    assert "Slow or missed" in cab.text("hdmi")
    cab.tap("right")
    assert "Slow or missed" not in cab.text("hdmi")


@BOTH
def test_the_hardest_facts(cab, data, screen):
    enrol(
        data, *(pupil(n, "", {(1, 1): [QUICK], (2, 2): [QUICK], (3, 4): [MISS]}) for n in range(4))
    )
    cab.advance(1)
    cab.choose("Hardest facts")
    assert "3+4 4 of 4" in shown(cab, screen)
    cab.tap("right")
    assert "None stands out" in cab.text(screen)


def test_help_is_for_one_boxer(cab, stored):
    start(cab, "AL", "Countdown", "20 s", "Show the target", "Pace", "12 s")
    assert [boxer.card.help for boxer in stored()] == [Help(20, True, 12), Help(), Help()]
    start(cab, "Countdown", "Off", "Show the target", "Pace", "6 s")
    assert stored() == ALL


@BOTH
def test_a_new_pace_regrades_the_grid(cab, screen):
    cab.choose("AL")
    assert "1/21" in cab.text(screen)
    start(cab, "Pace", "12 s", "Addition")
    cab.tap("select")
    assert "2/21" in cab.text(screen)


def test_renaming_and_its_undo(cab, stored):
    start(cab, "AL", "Rename")
    assert scene(cab) == "operator"
    cab.tap("left", "select", "select", "right", "right", "right", "select", "left", "left")
    cab.tap("select")
    assert [boxer.card.initials for boxer in stored()] == ["B", "AL", ""]
    start(cab, "Back", "Undo")
    assert stored() == ALL


def test_the_list_stays_on_a_boxer_whose_new_name_moves_it(cab):
    start(cab, "AL", "Rename")
    cab.tap("left", "select", "select", "right", "select")
    cab.choose("Back")
    assert {"2 of 3", "Cap", "Red"} <= set(cab.text("oled1"))


@pytest.mark.parametrize("leave", [lambda cab: cab.tap("reset"), lambda cab: cab.advance(61)])
def test_leaving_half_way_through_a_name_keeps_the_old_one(cab, stored, leave):
    start(cab, "AL", "Rename")
    cab.tap("left", "select")
    leave(cab)
    assert (scene(cab), stored()) == ("menu", ALL)


@pytest.mark.parametrize(("path", "left"), [(("AL", "Delete"), ALL[1:]), (("Delete all",), ())])
def test_deleting_asks_first_and_can_be_undone_after_a_power_cut(
    cab, stored, boot, data, path, left
):
    start(cab, *path)
    cab.tap("select")
    assert stored() == ALL
    start(cab, path[-1], "Yes")
    assert stored() == left
    cab.power_cut()
    with boot() as again:
        operate(again, "Boxers", "Undo")
    assert set(remote.read(data).boxers) == set(ALL)


@BOTH
def test_each_change_is_told_and_leaves_the_focus_where_it_was(cab, screen):
    start(cab, "AL", "Delete", "Yes")
    assert "1 boxer deleted" in cab.text(screen)
    start(cab, "Delete all", "Yes")
    assert "2 boxers deleted" in cab.text(screen)
    cab.tap("right", "right", "select")
    assert "Brought back" in cab.text(screen)
    cab.tap("select", "select")
    assert "Nothing to undo" in cab.text(screen)


@BOTH
def test_one_brought_back_with_another_picture_is_pointed_out(cab, data, screen):
    start(cab, "AL", "Delete", "Yes")
    cab.advance(1)
    remote.change(data, add_boxer(AL.card._replace(id="new", initials="ZED")))
    cab.advance(2)
    cab.choose("Undo")
    assert all(word in shown(cab, screen) for word in ("Has a new picture", "Cap", "Blue"))


def test_every_countdown_on_offer_is_more_than_the_standard_one(cab):
    start(cab, "AL", "Countdown")
    assert cab.menu()[:2] == ["Off", "10 s"]


def test_a_second_delete_all_does_not_cost_the_undo(cab, stored):
    start(cab, "Delete all", "Yes", "Delete all")
    assert cab.sounds[-1] == "refuse"
    cab.choose("Undo")
    assert stored() == ALL


def test_mashing_select_after_a_deletion_deletes_no_more(cab, stored):
    start(cab, "AL", "Delete", "Yes")
    cab.tap(*["select"] * 20)
    assert stored() == ALL[1:]


@pytest.mark.parametrize("path", [(), ("Addition",), ("Pace",), ("Rename",), ("Delete",)])
def test_a_boxer_may_be_taken_away_over_ssh_while_it_is_on_show(cab, stored, data, path):
    start(cab, "AL", *path)
    enrol(data)
    cab.advance(2)
    assert cab.text("hdmi") and cab.text("oled1")
    cab.tap("right", "select", "select", "select")
    assert (scene(cab), stored()) == ("operator", ())


def test_training_can_be_hidden_and_is_audited(boot):
    cab = boot()
    set_option(cab, "Games", "Training")
    assert "Training" not in cab.menu()
    set_option(cab, "Games", "Training", "Main Event", "Head to Head", "Ten Thousand")
    start(cab, "Training", "Subtraction", "Guest")
    operate(cab, "Audits", "Games played")
    assert "Training − 0/1" in shown(cab, "oled1")
