"""The image that `make image` made, on QEMU's Pi 3 and Pi 4."""

import json
import re
import time

import pytest

from kiosk.config.buses import bus_plan
from kiosk.config.reader import parse_config
from kiosk.controls import Control
from kiosk.set_up.identify import ASKED
from tests.playing import BUILDS
from tests.system.card.card import SIZE, WORK, the_image
from tests.system.card.firmware import PI_3, PI_4
from tests.system.card.pi import HOLD

DATA = "/var/lib/dice-kiosk"
COUNT_SCORES = (
    f"""python3 -SIc 'import sqlite3; db = sqlite3.connect("file:{DATA}/kiosk.db?mode=ro", """
    """uri=True); print(*db.execute("SELECT count(*) FROM scores"))'"""
)
#: As Raspberry Pi Imager writes it.
USER_DATA = b"""#cloud-config
hostname: arcade
packages:
- avahi-daemon
users:
- name: owner
  groups: users,adm,sudo
  shell: /bin/bash
  lock_passwd: true
  ssh_authorized_keys:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA owner
runcmd:
- [ touch, /run/ran-a-command ]
"""


def answer(pi, question, control, **how):
    pi.hear(f"Set-up: {question}")
    pi.tap(control, **how)


def identify(pi, presses=3):
    """It ends with the language chosen."""
    asked = [f"Set-up: Press {control.label}" for control in ASKED[:presses]]
    pi.hear(asked[0])
    pi.screen("asking")
    for control, then in zip(ASKED, [*asked[1:], "Set-up: Language"], strict=False):
        time.sleep(HOLD)
        pi.hold_until(control, then)
    time.sleep(HOLD)
    pi.tap("select")


def skip_the_checks(pi):
    answer(pi, "Press P1 1", "p1.roll", hold=6)
    answer(pi, "Done", "select")
    pi.wait_until_playing()


def earn_a_score(pi):
    """These lead from the menu into Main Event, and lose it, since no roll makes 1."""
    before = pi.run(COUNT_SCORES)

    def it_has_ended():
        pi.tap("p1.roll", "p1.1", "p1.enter", "p1.1", "p1.enter")
        return pi.run(COUNT_SCORES) != before

    pi.wait_for("the game to end", it_has_ended)


def ask_as_the_menu_does(pi, request):
    """QEMU's pins give no edges, so no press of RESET is short enough to open that menu."""
    pi.run(f"touch /run/dice-kiosk/{request}; kill $(systemctl show --value -p MainPID kiosk)")


def scores(pi):
    return [row for rows in json.loads(pi.run("kiosk scores --json")).values() for row in rows]


def faults(pi):
    checks = json.loads(pi.run("kiosk doctor --json 2>/dev/null"))["checks"]
    return {check["check"]: check["detail"] for check in checks if not check["ok"]}


@pytest.mark.parametrize("board", [PI_3, PI_4], ids=["pi-3", "pi-4"])
def test_it_is_set_up_and_played_and_five_power_cuts_harm_nothing(flash, switch_on, board):
    card = flash()
    written, unplayed = [card.digest(1), card.digest(2)], card.partition(3)

    pi = switch_on(card, board)
    pi.wait_for("the data to begin to grow", lambda: card.partition(3) != unplayed, pause=0.02)
    pi.cut_power()

    pi = switch_on(card, board).log_in()
    identify(pi)
    for control in Control:
        answer(pi, f"Press {control.label}", control)
    pi.hear("Set-up: Done")
    assert not re.search("is dead|is wired|stuck|swapped", pi.said)
    pi.screen("set up")
    pi.tap("select")
    pi.wait_until_playing()
    pi.screen("menu")
    assert pi.run("cat /etc/dice-kiosk/kiosk.toml") == BUILDS["simple"].read_text().strip()
    assert sum(card.partition(3)) == SIZE
    assert int(pi.run(f"df --output=size -B1 {DATA} | tail -1")) > 0.9 * card.partition(3)[1]
    assert pi.run("systemctl --failed --no-legend") == ""
    assert faults(pi).keys() == {"audio"}  # QEMU's Pi has no sound
    earn_a_score(pi)
    kept = scores(pi)
    pi.screen("played")
    assert pi.run("systemctl show --value --property=NRestarts kiosk") == "0"
    pi.cut_power()

    switch_on(card, board).log_in().cut_power()  # as the data is being checked
    pi = switch_on(card, board).log_in()
    pi.hear("Starting kiosk.service")
    pi.cut_power()
    pi = switch_on(card, board).log_in()
    pi.wait_until_playing()
    pi.tap("p1.roll", "p1.roll", "p1.roll", "p1.roll")  # into another game
    pi.cut_power()

    pi = switch_on(card, board).log_in()
    pi.wait_until_playing()
    assert len(kept) == 1 and scores(pi) == kept
    assert "Set-up" not in pi.said and "Traceback" not in pi.said
    pi.cut_power()
    assert [card.digest(1), card.digest(2)] == written


def test_the_full_build_has_its_bus_and_no_way_in_and_can_be_set_up_again(flash, switch_on):
    pi = switch_on(flash(), PI_4, "full").log_in()
    pi.wait_for("set-up", lambda: "Set-up: Press LEFT" in pi.said)
    # No pin is an output, or given to a bus, while it is asking.
    pins = pi.run(
        "grep -E '^pin ([2-9]|1[0-9]|2[0-7]) ' /sys/kernel/debug/pinctrl/*200000.gpio*/pins"
    )
    assert pins.count("function gpio_in") == 26, pins
    identify(pi, 5)
    skip_the_checks(pi)
    assert pi.run("cat /etc/dice-kiosk/kiosk.toml") == BUILDS["full"].read_text().strip()
    assert faults(pi).keys() == {"audio"}
    assert "400 kHz" in pi.run("kiosk doctor | grep speed")
    # QEMU has none of this hardware, but the drivers must at least load.
    assert pi.run("modprobe --all vc4 v3d snd_usb_audio usb_storage exfat usbhid xhci_pci") == ""
    assert "rpi_volt" in pi.run("cat /sys/class/hwmon/*/name")

    assert pi.run("cut -d: -f2 /etc/shadow | grep -v '^[*!]'") == ""
    assert pi.run("cat /proc/net/{tcp,udp}{,6} | grep -v local_address") == ""
    assert pi.run("pgrep -l 'sshd|cloud|networkd|getty|wpa'") == ""
    assert pi.run("systemctl start getty@tty1; systemctl is-active kiosk") == "active"

    ask_as_the_menu_does(pi, "set-up")
    identify(pi, 5)
    assert "this is the present build" in pi.said


def test_a_config_on_the_boot_partition_is_explained_and_then_taken(flash, switch_on):
    card = flash()
    config = card.read("builds/usb.toml").replace(
        b'# bus = "spi"\n# dc = 24', b'bus = "spi"\ndc = 24'
    )
    card.write("KIOSK.TOML", config.replace(b"overscan", b"overskan"))
    pi = switch_on(card, PI_3).log_in()
    pi.hear("kiosk.toml on the SD card: hdmi.overskan")
    pi.wait_for("the sign", lambda: pi.screen("sign").getpixel((5, 470)) != (0, 0, 0))
    pi.cut_power()

    card.write("KIOSK.TOML", config.replace(b"\n", b"\r\n"))
    pi = switch_on(card, PI_3).log_in()
    pi.hear("Set-up: Press LEFT")
    assert pi.run("grep -c '^bus = .spi' /etc/dice-kiosk/kiosk.toml") != "0"
    # The bus is switched on but not used, since the first bytes sent on it hang the emulator.
    plan = bus_plan(parse_config(config.decode(), "the config"))
    pi.run("systemctl stop kiosk")
    pi.run(f"printf {plan!r} | sh /usr/local/lib/dice-kiosk/switch-buses.sh")
    assert pi.run("stat -c %G /dev/spidev0.0") == "spi"


def test_with_its_data_beyond_repair_it_plays_says_so_and_can_be_mended(flash, switch_on):
    card = flash()
    card.wreck_data()
    wrecked = card.digest(3)
    pi = switch_on(card, PI_3).log_in()
    identify(pi)
    skip_the_checks(pi)
    assert "SD card damaged" in pi.said
    pi.screen("damaged")
    earn_a_score(pi)
    assert card.digest(3) == wrecked

    ask_as_the_menu_does(pi, "renew-card")
    pi.hear("Starting kiosk.service")
    pi.wait_until_playing()
    pi.cut_power()
    pi = switch_on(card, PI_3).log_in()
    pi.wait_until_playing()
    assert len(scores(pi)) == 1 and "damaged" not in pi.said


def test_from_the_first_moment_the_screen_has_our_picture_and_no_text(flash, switch_on):
    def lit_area():
        return pi.screen().getbbox()

    pi = switch_on(flash(), PI_3, with_kms=False)
    area = pi.wait_for("a picture", lit_area)
    pi.log_in().hear("There is no screen")  # so far it has been only the console
    whole = lit_area()
    pi.screen("booting")
    assert whole[1] > 150 and whole[3] < 330 and whole[2] - whole[0] > 600
    assert whole[1] <= area[1] and area[3] <= whole[3]


def test_the_owner_can_add_a_login_and_nothing_else_of_imagers_is_run(flash, switch_on):
    card = flash()
    card.write("user-data", USER_DATA)
    keys = []
    for _boot in range(2):
        pi = switch_on(card, PI_4).log_in()
        pi.wait_for("sshd", lambda pi=pi: pi.run("systemctl is-active ssh") == "active", pause=5)
        assert pi.run("grep -c owner /home/owner/.ssh/authorized_keys; hostname") == "1\narcade"
        keys.append(pi.run("sync; ssh-keyscan -T 300 -t ed25519 localhost | grep -v '#'"))
        pi.hear("Set-up: Press LEFT")
        assert "No such file" in pi.run("ls /run/ran-a-command")
        pi.cut_power()
    assert keys[0] == keys[1] and "ssh-ed25519" in keys[0]


def test_on_a_stand_in_for_raspberry_pi_os_none_of_its_first_boot_runs(flash, switch_on):
    card = flash(the_image(WORK / "from-stand-in"))
    written = card.digest(2)
    # As Imager 1 does to any image.
    imager = b" systemd.run=/boot/firstrun.sh systemd.unit=kernel-command-line.target"
    card.write("cmdline.txt", card.read("cmdline.txt").strip() + imager)
    pi = switch_on(card, PI_3).log_in()
    identify(pi)
    skip_the_checks(pi)
    assert "No such file" in pi.run("ls /etc/ran-*")
    assert pi.run("systemctl --failed --no-legend") == ""
    assert sum(card.partition(3)) == SIZE and card.digest(2) == written
    assert b"dtoverlay=vc4-kms-v3d" in card.read("config.txt")
