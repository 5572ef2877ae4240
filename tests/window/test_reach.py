"""On every screen of the gallery's walks, a mouse or a finger can do what the buttons can."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from kiosk.controls import Ask, WayOut
from kiosk.director.reset_switch import CLEARED, ResetWarning
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.window.bar import Bar
from kiosk.scenes.codes import AskingForCode
from kiosk.scenes.match.interruptions import StillYou
from kiosk.scenes.operator.base import Working
from kiosk.scenes.operator.checks import LampTest, SwitchTest
from kiosk.scenes.operator.lock import Keypad
from kiosk.scenes.wheel import TURNS, Wheel
from kiosk.stage.stage import Scene
from kiosk.testing import MockCabinet
from tests import gallery
from tests.upkeep.spoiling import put_back

SIZE = 640, 392


def screens(walk):
    """(name, cabinet) for each that is played to. The rest are stills, with no lamps."""
    with TemporaryDirectory() as folder:
        put_back(Path(folder), gallery.filled())
        with MockCabinet(folder, seed=1) as cab:
            for stop in walk(cab):
                name, at = stop if isinstance(stop, tuple) else (stop, cab)
                at.advance(0.3 if name == "tumbling" else 0.7)
                if isinstance(at, MockCabinet):
                    yield name, at


def out_of_reach(cab):
    """The lit buttons that nothing in the default layout stands for."""
    bar, picture, scene = Bar(SIZE), cab.backstage.picture(), cab.backstage.stage.top
    lit = cab.backstage.director.situation().usable
    if not lit or isinstance(scene, LampTest | SwitchTest):  # those light lamps only to show them
        return []
    targets = {what for _, what in lay_out(picture, cab.now, Grid(bar.screen[2:])).targets}
    options = enumerate(getattr(picture.view, "options", ()))
    cards = {option.number for place, option in options if place in targets}
    # In the ring, the lamps go on showing the numbers left, even while no press can pick one.
    corners = getattr(picture.view, "corners", ())
    out = {corner.seat.side for corner in corners if getattr(corner, "out", False)}

    def is_in_reach(control):
        if control in targets or control in bar.places:
            return True
        if isinstance(scene, Wheel):
            return any(TURNS.get(target) == TURNS[control] for target in targets)
        if isinstance(scene, Keypad | AskingForCode):  # either panel gives the same digit
            return any(target.number == control.number for target in targets)
        return control.number and (control.number in cards or scene.busy or control.panel in out)

    return sorted(control.value for control in lit if not is_in_reach(control))


def has_a_way_out(stage):
    scene = stage.top
    if scene.way_out is not WayOut.NONE:
        return Ask.BACK in Bar(SIZE).places and type(scene).go_back is not Scene.go_back
    # A job ends by itself, and either answer to "Who is playing?" goes back to the game.
    return stage.scenes == [scene] or isinstance(scene, Working | StillYou)


@pytest.mark.parametrize("walk", gallery.WALKS, ids=lambda walk: walk.__name__)
def test_all_that_is_lit_can_be_clicked_and_the_back_button_is_heeded(walk):
    faults = []
    for name, cab in screens(walk):
        stage = cab.backstage.stage
        needs_reset = isinstance(stage.top, ResetWarning) or cab.backstage.picture().view == CLEARED
        if stage.unattended or needs_reset:  # any touch wakes it; and the window has no RESET
            continue
        if controls := out_of_reach(cab):
            faults.append(f"{name}: {controls} cannot be clicked")
        if not has_a_way_out(stage):
            faults.append(f"{name}: Back does nothing")
    assert not faults
