"""Set-up on a real kernel's USB keyboard, and the operator's ways to a new config."""

from kiosk.config import load_config
from kiosk.config.reader import parse_config
from kiosk.controls import Control
from tests.playing import BUILDS
from tests.system.emulated.cabinet import CONFIG
from tests.system.emulated.hands import Keyboard
from tests.system.emulated.machine import wait_for
from tests.system.emulated.sticks import Stick
from tests.system.emulated.test_upkeep import operate


class Asked:
    """Follows set-up's questions in the journal."""

    def __init__(self, pi):
        self._pi, self._heard = pi, []
        pi.run("systemd-run -p StandardOutput=file:/run/said journalctl -f -n all -o cat -u kiosk")

    def __call__(self, question):
        self._heard.append(line := f"Set-up: {question}\n")
        times = self._heard.count(line)
        wait_for(line, lambda: self._pi.try_to_run("cat /run/said")[1].count(line) >= times)


def test_with_no_config_a_keyboard_is_learnt_and_then_plays(cab):
    cab.disk.run(f"rm {CONFIG}")
    pi = cab.switch_on(held_back=True)
    keys = Keyboard(pi)
    keys.plug(holding="space")
    keys.set("space", False)
    pi.run("systemctl start --no-block kiosk")
    asked, menu = Asked(pi), [Control.LEFT, Control.RIGHT, Control.SELECT]
    panels = [control for control in Control if control.panel is not None]

    def answer(*controls):
        for control in controls:
            asked(f"Press {control.label}")
            (cab.hands if control is Control.RESET else keys).tap(control)

    cab.hands._pins = load_config(BUILDS["usb"]).buttons
    answer(*menu)
    asked("Language")
    keys.tap(Control.SELECT)
    answer(Control.LEFT, Control.SELECT, Control.RIGHT, *panels, *Control)
    asked("Done")
    keys.tap(Control.SELECT)
    wait_for("the game", lambda: pi.service("StatusText") == "Playing")

    learnt = parse_config(pi.run(f"cat {CONFIG}"), CONFIG).encoder
    assert learnt == {c: names[1:] for c, names in load_config(BUILDS["usb"]).encoder.items()}
    assert "is dead" not in pi.journal() and pi.service("NRestarts") == "0"


def test_the_operator_restores_a_config_and_runs_set_up_again(cab):
    pi = cab.switch_on()
    cab.started()
    stick = Stick(cab.folder, "fat32")
    stick.plug_into(pi)
    cab.twin("new_stick('fat32')")
    operate(cab, "USB stick", "Save to stick")
    stick.look("sed -i 's/volume = 100/volume = 40/' Dice*/*/kiosk.toml", "rw")
    cab.tap("select")
    cab.choose("Restore from stick", "Backup 1", "Yes")
    cab.watching = False  # the mock's stick has the config unchanged, so it has none to offer
    cab.hands.tap("select", "right", "select")
    wait_for("a restart", lambda: pi.service("NRestarts") == "1")
    assert "volume = 40" in pi.run(f"cat {CONFIG}")

    cab.watching = True
    cab.started()
    operate(cab, "Health", "Set up again")
    asked = Asked(pi)
    cab.hands.tap("right", "select")
    for control in (Control.LEFT, Control.RIGHT, Control.SELECT):
        asked(f"Press {control.label}")
        cab.hands.tap(control)
    asked("this is the present build")
