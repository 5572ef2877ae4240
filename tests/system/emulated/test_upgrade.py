"""From the first release, with a score and a config of its own, to this one and back."""

import json
import subprocess

from tests.system.emulated.cabinet import CONFIG, DATA, Twin
from tests.system.emulated.machine import DISKS, WORK, wait_for

#: As that release's doctor lists the emulator's card.
SOUND_CARD = "HDA Intel, Generic Analog"
IMPORTS = "from pathlib import Path; from kiosk.store import erasing, remote, roster"


def a_child_is_private_and_can_be_erased_from_the_installers_copy(pi):
    def change(how):
        program = f"{IMPORTS}; remote.change(Path('{DATA}'), {how})"
        pi.run(f'/opt/dice-kiosk/current/bin/python -c "{program}"')

    def files_with_her():
        return pi.run(f"grep -rl -e ZQX -e 5eed5eed {DATA}* || true")

    change("roster.add_boxer(roster.Card('5eed5eed', 'cat', 'red', 'ZQX'))")
    pi.run(f"cp -p {DATA}/kiosk.db {DATA}.release-1/data/kiosk.db.old-9")
    assert ".release-1" in files_with_her()
    assert pi.run(f"find {DATA} {DATA}.release-1/data -perm /007") == ""
    assert "is private" in pi.run("runuser -u nobody -- kiosk progress 2>&1 || true")
    assert "ZQX" in pi.run("runuser -u nobody -g nogroup -G kiosk -- kiosk progress")
    change("lambda r: erasing.erase_boxers(['5eed5eed'])(roster.delete_boxers(['5eed5eed'])(r))")
    wait_for("the service to erase her", lambda: not files_with_her())


def test_an_upgrade_keeps_config_and_scores_and_so_does_a_rollback(installed, release):
    cab = installed(f"{release}-old")
    cab.configure(device=SOUND_CARD)
    pi = cab.switch_on()
    cab.watching = False  # that release draws nothing but black
    cab.started()
    heard = pi.listen("jack")
    cab.tap("reset")
    cab.choose("Reduced motion")
    cab.tap("reset")
    cab.lose_main_event()
    assert heard()
    assert len(cab.scores()) == 1
    scores = cab.twin("cab.top_scores()")
    pi.cut_power()

    subprocess.run([DISKS, "upgrade", cab.disk.path, WORK / "source"], check=True)
    cab.twin.close()
    cab.twin, cab.calm = Twin(release), True  # the picture matches only if that setting is kept
    pi = cab.switch_on()
    cab.started()
    heard = pi.listen("jack")
    wait_for("sound", lambda: cab.hands.tap("right", "left") or heard())
    assert pi.run(f"cat {CONFIG}") == cab.config.strip()
    assert json.loads(pi.run("kiosk scores --json")) == scores
    a_child_is_private_and_can_be_erased_from_the_installers_copy(pi)

    upgraded = pi.run("readlink /opt/dice-kiosk/current")
    assert "rolled back" in pi.run("/root/dice-kiosk/install.sh --rollback")
    assert pi.run("readlink /opt/dice-kiosk/current") != upgraded
    assert pi.service("ActiveState") == "active"
    assert json.loads(pi.run("kiosk scores --json")) == scores
