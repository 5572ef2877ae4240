"""What an operator does with no keyboard: USB sticks, the doctor's page, and the night."""

from tests.system.emulated.cabinet import CONFIG, DATA, REDUCE_MOTION
from tests.system.emulated.machine import wait_for
from tests.system.emulated.sticks import Stick
from tests.system.emulated.test_faults import makes_a_sound

THEIRS = "mkdir Photos; echo cat >Photos/cat.jpg; echo 'touch /run/ran' >autorun.sh"
SAVED = {
    "backup.db", "kiosk.toml", "scores.csv", "recent-scores.csv", "progress.csv",
    "progress-and-scores.xlsx", "class-report.html", "health.txt",
    "parents.html", "certificates.html", "sign-in-cards.html",
}  # fmt: skip


def operate(cab, *labels):
    cab.tap("reset")
    cab.settle()
    cab.choose(*labels)


def shows(cab, words):
    """The emulator's screen has been found to be the mock's, so the mock can be asked."""
    return words in " ".join(cab.twin("cab.text('hdmi')")).lower()


def leave(cab):
    cab.tap("reset")
    cab.settle()


def test_saving_to_each_kind_of_stick_and_restoring_on_a_new_card(cab):
    pi = cab.switch_on()
    cab.started()
    cab.lose_main_event()
    cab.tap("select")
    scores = cab.scores()
    for kind in ("fat32", "exfat"):
        stick = Stick(cab.folder, kind)
        stick.plug_into(pi)
        stick.look(THEIRS, "rw")
        theirs = stick.files()
        cab.twin(f"new_stick({kind!r})")
        assert not stick.mounted_with
        operate(cab, "USB stick", "Save to stick")
        assert shows(cab, "saved to stick") and not stick.mounted_with
        stick.pull()
        stick.plug_into(pi)
        files = stick.files()
        assert files.keys() - theirs.keys() == {f"Dice Kiosk/Backup 1/{name}" for name in SAVED}
        assert files.items() >= theirs.items()
        assert stick.look("cat Dice*/*/kiosk.toml") == cab.config.strip()
        health = stick.look("cat Dice*/*/health.txt")
        failed = {line[5:21].strip() for line in health.splitlines() if line.startswith("FAIL")}
        assert failed == {"model"}, health  # since this is not a Pi
        assert f"kiosk[{pi.service('MainPID')}]: " in health  # its log, however long that has grown
        leave(cab)
        if kind == "fat32":
            stick.pull()

    pi.run(f"systemctl stop kiosk; rm -r {DATA}; {REDUCE_MOTION}; systemctl start kiosk")
    cab.twin("new_card()")
    cab.started()
    cab.twin("new_stick('exfat')")
    assert cab.scores() == []
    operate(cab, "USB stick", "Restore from stick")
    assert shows(cab, "1 score") and not stick.mounted_with
    assert stick.files() == files
    stick.pull()
    cab.choose("Backup 1", "Yes")
    assert cab.scores() == scores
    leave(cab)
    operate(cab, "USB stick", "Undo restore", "Old data 1", "Yes")
    assert cab.scores() == []

    assert pi.try_to_run("test -e /run/ran")[0] != 0
    assert pi.run(f"ps -o user= -p {pi.service('MainPID')}") == "kiosk"
    verdict = pi.run("systemd-analyze security kiosk --no-pager | tail -n 1")
    assert float(verdict.split(": ")[1].split()[0]) <= 2.5, verdict
    unmount_the_card = "runuser -u kiosk -- udisksctl unmount --no-user-interaction -b /dev/vda"
    assert "Not authorized" in pi.try_to_run(f"{unmount_the_card} 2>&1")[1]


def test_sticks_that_are_missing_blank_locked_full_pulled_or_slow(cab):
    def saving_says(trouble, words, meanwhile=lambda: None):
        cab.twin(f"bad_stick({trouble!r})")
        cab.tap("select")
        meanwhile()
        cab.settle()
        assert shows(cab, words)
        cab.tap("select")
        cab.settle()

    def is_being_written():
        return pi.try_to_run("ls -d /media/kiosk/*/Dice*/Unfinished*")[0] == 0

    def pull_half_way():
        wait_for("the save to begin", is_being_written)
        assert {"noexec", "nosuid", "nodev"} <= set(stick.mounted_with.split(","))
        stick.pull()

    pi = cab.switch_on()
    cab.started()
    operate(cab, "USB stick")
    saving_says("ABSENT", "no stick found")

    stick = Stick(cab.folder, "blank")
    stick.plug_into(pi)
    saving_says("UNFORMATTED", "not formatted")
    stick.pull()
    assert not any(stick.path.read_bytes())

    stick = Stick(cab.folder, "fat32")
    stick.plug_into(pi, read_only=True)
    saving_says("READ_ONLY", "read-only")
    stick.pull()

    stick.plug_into(pi)
    stick.look(f"{THEIRS}; fallocate -l $(($(df -B1 --output=avail . | tail -1) - 9000)) big", "rw")
    theirs = stick.files()
    saving_says("FULL", "stick is full")
    assert (stick.mounted_with, stick.files()) == ("", theirs)
    stick.look("rm big", "rw")
    del theirs["big"]

    stick.slow_to(2000)
    saving_says("PULLED", "pulled out too soon", pull_half_way)
    stick.plug_into(pi)
    files = stick.files()
    assert files.items() >= theirs.items() and not any("Backup" in path for path in files)

    stick.slow_to(300)
    cab.tap("select")
    wait_for("the stick to be mounted", lambda: stick.mounted_with)
    leave(cab)
    cab.choose("Ten Thousand", "1 player")
    cab.tap("p1.roll")
    cab.settle()
    assert stick.mounted_with
    stick.slow_to(0)
    wait_for("the save to end", lambda: not stick.mounted_with)
    assert sum("Backup" in path for path in stick.files()) == len(SAVED)
    assert pi.service("NRestarts") == "0" and "Traceback" not in pi.journal()


def test_choosing_the_sound_output_and_overscan_and_then_the_night(cab):
    def signal():
        return pi.run("cat /sys/class/drm/card*-*/dpms")

    def has_a_picture():
        cab.hands.tap("left")  # or a slow emulator is asleep again before its first frame
        return len(pi.screen().getcolors(10**6)) > 100

    pi = cab.switch_on()
    cab.started()
    pi.plug("usb-audio", audiodev="usb")
    assert makes_a_sound(cab, "usb")
    operate(cab, "Health", "Overscan")
    cab.tap("right", "right", "right")
    cab.settle()
    cab.tap("select", "right", "select")
    cab.settle()
    assert cab.twin("cab.backstage.store.records.settings.standby")
    cab.watching = False  # the mock has other sound cards
    cab.tap("left", "left", "left", "select")
    cab.settle()
    cab.tap("right", "select")
    assert makes_a_sound(cab, "jack")

    pi.run(f"sed -i 's/^attract_after.*/attract_after = 10\\nsleep_after = 20/' {CONFIG}")
    pi.run("systemctl restart kiosk")
    for _night in range(2):
        wait_for("the signal to stop", lambda: signal() == "Off")
        opened = pi.journal().count("HDMI is on")
        cab.hands.tap("p2.5")
        pi.wait_for_log("HDMI is on", opened + 1)
        wait_for("the picture", has_a_picture)
        assert signal() == "On"
    assert "no screen" not in pi.journal() and pi.service("NRestarts") == "0"
