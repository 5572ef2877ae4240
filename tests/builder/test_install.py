"""install.sh, run for real against a scratch root."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.builder.scratch_pi import CMDLINE_TXT, CONFIG_TXT, REPO, STAND_IN, ScratchPi, write

EVERY_BUS_ON = "dtparam=i2c_arm=on\ndtparam=spi=on\nenable_uart=1\ndtoverlay=w1-gpio\n"
OVERLAY = """\
/dev/mmcblk0p2 /media/root-ro ext4 ro 0 0
tmpfs-root /media/root-rw {upper} rw 0 0
overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay,workdir=/w 0 0
tmpfs /run tmpfs rw 0 0
"""


def shipped(build):
    return (REPO / "hardware" / build / "kiosk.toml").read_bytes()


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="shellcheck is not installed")
def test_shellcheck_finds_nothing():
    subprocess.run(["shellcheck", "--check-sourced", REPO / "install.sh", STAND_IN], check=True)


def test_a_fresh_pi_gets_the_full_build_running(pi):
    said = pi.install()

    assert (pi.running, pi.enabled) == ("one", True)
    assert pi.config.read_bytes() == shipped("full")
    for installed in (pi.unit, pi.rule):
        assert installed.read_text() == (pi.checkout / "systemd" / installed.name).read_text()
    assert {"python3-pygame", "python3-lgpio", "python3-spidev", "polkitd"} <= {*pi.calls.split()}
    assert {"libgl1", "python3-evdev"} <= {*pi.calls.split()}
    assert "useradd --system" in pi.calls
    assert "--groups gpio,i2c,spi,video,render,input,audio,systemd-journal kiosk" in pi.calls
    assert "groupadd --system gpio" in pi.calls
    assert "groupadd --system video" not in pi.calls
    assert "Reboot to finish" in said
    assert "desktop" not in said


@pytest.mark.parametrize(("architecture", "compiles"), [("arm64", False), ("armhf", True)])
def test_pip_can_fetch_only_what_is_locked_and_never_sees_apts_packages(pi, architecture, compiles):
    pi.install(ARCHITECTURE=architecture)

    *_, tools, libraries, program, let_apt_in = (
        call for call in pi.calls.splitlines() if "-m pip" in call or "-m venv" in call
    )
    assert tools.endswith("/requirements-build.lock")
    assert libraries.endswith("/requirements.lock")
    assert all("--require-hashes --only-binary=:all:" in call for call in (tools, libraries))
    assert all("--no-deps --no-build-isolation" in call for call in (tools, libraries, program))
    assert "--no-index" in program
    assert "--system-site-packages" in let_apt_in
    assert pi.calls.count("--system-site-packages") == 1
    assert ("--no-binary=msgspec" in libraries, " gcc " in pi.calls) == (compiles, compiles)


@pytest.mark.parametrize("boot", ["boot/firmware", "boot"])
def test_i2c_is_turned_on_for_every_model_after_a_backup(tmp_path, boot):
    pi = ScratchPi(tmp_path, boot)
    pi.install()

    edited = (pi.boot / "config.txt").read_text()
    assert "dtparam=i2c_arm=on" in edited
    assert "dtparam=i2c_arm_baudrate=400000" in edited.partition("[all]")[2]
    backups = {path.name: path.read_text() for path in pi.boot.glob("*.dice-kiosk-*")}
    assert backups == {"config.txt.dice-kiosk-1": CONFIG_TXT}


@pytest.mark.parametrize(
    ("build", "left_on", "serial_console"),
    [
        ("full", {"dtparam=i2c_arm=on", "enable_uart=1"}, True),
        ("simple", set(), False),
        ("usb", {"dtparam=i2c_arm=on", "dtparam=spi=on", "enable_uart=1"}, True),
    ],
)
def test_only_the_buses_that_clash_are_turned_off(pi, build, left_on, serial_console):
    write(pi.boot / "config.txt", EVERY_BUS_ON)
    pi.install("--build", build)

    assert pi.config.read_bytes() == shipped(build)
    assert {*(pi.boot / "config.txt").read_text().split()} & {*EVERY_BUS_ON.split()} == left_on
    assert ("serial0" in (pi.boot / "cmdline.txt").read_text()) == serial_console
    if not serial_console:
        assert (pi.boot / "cmdline.txt.dice-kiosk-1").read_text() == CMDLINE_TXT


def test_i2c_set_by_hand_keeps_its_speed_and_gains_its_module(pi):
    by_hand = "dtparam=i2c_arm=on,i2c_arm_baudrate=50000\n"
    write(pi.boot / "config.txt", by_hand)
    pi.install()

    assert (pi.boot / "config.txt").read_text() == by_hand
    assert "i2c-dev" in (pi.root / "etc/modules").read_text()


def test_settings_for_another_model_are_not_taken_to_apply(pi):
    write(pi.boot / "config.txt", "[cm4]\ndtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=50000\n")
    write(pi.root / "etc/modules", "i2c-dev\n")
    pi.install()

    for_all = (pi.boot / "config.txt").read_text().partition("[all]")[2].split()
    assert {"dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"} <= {*for_all}
    pi.reboot()
    assert "No reboot is needed" in pi.install()


def test_an_overlay_that_raspi_config_cannot_reach_is_named(pi):
    write(pi.boot / "config.txt", "include extra.txt\n")
    write(pi.boot / "extra.txt", "dtoverlay=w1-gpio\n")
    assert f"Take dtoverlay=w1-gpio out of {pi.boot}/extra.txt" in pi.install(status=1)


def test_a_read_only_boot_partition_is_named(pi):
    assert "remount,rw" in pi.install(status=1, FAIL="^cp .*config.txt")


def test_the_buses_follow_an_edited_config_and_the_first_backup_stays(cabinet):
    write(cabinet.config, '[lamps]\nenabled = false\n[oled1]\nbus = "spi"\ndc = 14\n')
    said = cabinet.install()

    assert "dtparam=spi=on" in (cabinet.boot / "config.txt").read_text()
    assert (cabinet.boot / "config.txt.dice-kiosk-1").read_text() == CONFIG_TXT
    assert "400000" in (cabinet.boot / "config.txt.dice-kiosk-2").read_text()
    assert "Reboot to finish" in said


def test_running_again_before_the_reboot_still_asks_for_it(pi):
    pi.install()
    assert "Reboot to finish" in pi.install()


def test_an_upgrade_changes_the_program_and_nothing_else(cabinet):
    before = cabinet.files()
    cabinet.check_out("two")
    said = cabinet.install("--build=usb")

    assert cabinet.running == "two"
    after = cabinet.files()
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    ours = ("opt/dice-kiosk/", "var/lib/dice-kiosk.release-1")
    assert {name for name in changed if not name.startswith(ours)} == {
        "etc/systemd/system/kiosk.service",
        "etc/systemd/system/kiosk.service.d",
        "etc/systemd/system/kiosk.service.d/copies.conf",
        "etc/polkit-1/rules.d/50-dice-kiosk.rules",
    }
    assert "It differs from the usb build's" in said
    assert "No reboot is needed" in said


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        ({"FAIL": "apt-get install"}, "apt could not"),
        ({"FAIL": "pip install"}, "pip could not"),
        ({"FAIL": "-m venv"}, "free space"),
        ({"FAIL": "^kiosk check-config"}, "failed its check"),
        ({"INTERRUPT": "pip install"}, "untouched"),
    ],
    ids=["apt", "pip", "venv", "check", "hang-up"],
)
def test_an_upgrade_that_fails_half_way_never_stops_the_old_version(cabinet, trouble, message):
    before = cabinet.files()
    cabinet.check_out("two")
    said = cabinet.install(status=1, **trouble)

    assert message in said
    assert cabinet.files() == before
    assert "systemctl" not in cabinet.calls


@pytest.mark.parametrize(
    ("version", "trouble"),
    [
        ("crashes", {}),
        ("two", {"INTERRUPT": "systemctl stop"}),
        ("two", {"FAIL": "cp -a .*part/data"}),
        ("two", {"INTERRUPT": "systemctl enable"}),
    ],
)
def test_an_upgrade_that_fails_after_the_stop_goes_back(cabinet, version, trouble):
    before = cabinet.files()
    cabinet.check_out(version)
    said = cabinet.install(status=1, **trouble)

    assert "Going back" in said
    assert cabinet.running == "one"
    of_the_copy = re.compile(r"\.release-|kiosk\.service\.d")
    assert {n: file for n, file in cabinet.files().items() if not of_the_copy.search(n)} == before


def test_whoever_installs_it_joins_the_group_that_may_read_the_data(pi):
    assert "as ann, log out and in" in pi.install(SUDO_USER="ann")
    assert "usermod --append --groups kiosk ann" in pi.calls
    write(pi.root / "etc/group", "kiosk:x:990:bob,ann\n")
    assert "log out" not in pi.install(SUDO_USER="ann") + pi.install(SUDO_USER="root")


def test_an_upgrade_makes_the_data_and_its_copies_private_and_lets_the_service_reach_them(cabinet):
    write(cabinet.data.with_name("dice-kiosk.aside-1") / "kiosk.db", "put aside")
    for path in cabinet.data.parent.rglob("*"):
        path.chmod(0o755)
    cabinet.check_out("two")
    cabinet.install()

    databases = list(cabinet.data.parent.rglob("kiosk.db"))
    assert len(databases) == 3
    assert {path.stat().st_mode & 0o007 for db in databases for path in (db, db.parent)} == {0}
    assert (cabinet.unit.with_suffix(".service.d") / "copies.conf").read_text().splitlines() == [
        "[Service]",
        'ReadWritePaths="-/var/lib/dice-kiosk.release-1/data"',
        'ReadWritePaths="-/var/lib/dice-kiosk.aside-1"',
    ]


def test_a_first_install_that_failed_can_be_run_again(pi):
    pi.install(status=1, FAIL="pip install")
    assert not pi.unit.exists()
    pi.install()
    assert pi.running == "one"


def test_a_first_start_may_fail_only_while_a_reboot_is_owed(pi):
    pi.check_out("crashes")
    assert "Reboot to finish" in pi.install()
    pi.reboot()
    assert "kiosk doctor" in pi.install(status=1)
    assert pi.enabled


@pytest.mark.parametrize("desktop", ["running", "enabled"])
def test_a_desktop_is_noticed(pi, desktop):
    assert "set-default multi-user.target" in pi.install(DESKTOP=desktop)


def test_the_console_is_not_taken_from_someone_installing_on_it(pi):
    assert "Reboot to finish" in pi.install(CONSOLE="tty1")
    assert (pi.running, pi.enabled) == (None, True)


def test_a_dry_run_on_a_fresh_pi_names_the_changes_and_makes_none(pi):
    before = pi.files()
    said = pi.install("--dry-run", "--build", "simple", USER_ID="1000")

    assert "would run: apt-get install" in said
    assert "would run: raspi-config nonint do_serial_cons 1" in said
    assert pi.files() == before
    assert not list((pi.root / "run").iterdir())
    assert "apt-get" not in pi.calls


@pytest.mark.parametrize("options", [[], ["--uninstall", "--purge"]])
def test_a_dry_run_leaves_a_cabinet_alone(cabinet, options):
    before = cabinet.files()
    cabinet.check_out("two")
    said = cabinet.install("--dry-run", *options)
    assert "would run: systemctl daemon-reload" in said
    assert f"rm -rf {cabinet.root}/opt/dice-kiosk/releases/1" not in said
    assert (cabinet.files(), cabinet.running) == (before, "one")


def test_uninstall_keeps_scores_and_config_until_purged(cabinet):
    def ours():
        return {name for name in cabinet.files() if "kiosk" in name and "boot/" not in name}

    cabinet.install("--uninstall")
    assert (cabinet.running, cabinet.enabled) == (None, False)
    assert "start getty@tty1" in cabinet.calls
    assert ours() == {
        "etc/dice-kiosk",
        "etc/dice-kiosk/kiosk.toml",
        "var/lib/dice-kiosk",
        "var/lib/dice-kiosk/kiosk.db",
    }
    assert "kiosk" in cabinet.passwd.read_text()

    cabinet.install("--uninstall", "--purge")
    assert not ours()
    assert "kiosk" not in cabinet.passwd.read_text()


def test_purge_spares_a_login_called_kiosk(pi):
    login = "kiosk:x:1000:1000:,,,:/home/kiosk:/bin/bash\n"
    write(pi.passwd, login)
    pi.install()
    pi.install("--uninstall", "--purge")
    assert pi.passwd.read_text() == login


@pytest.mark.parametrize(
    ("options", "conditions", "message"),
    [
        (["--build", "deluxe"], {}, "desk, full, simple, usb or ask"),
        (["--build"], {}, "desk, full, simple, usb or ask"),
        (["--purge"], {}, "goes with --uninstall"),
        (["--rollback", "--uninstall"], {}, "choose one"),
        (["--rollback", "--build=usb"], {}, "does not go with"),
        (["--rollback"], {}, "no earlier version"),
        (["--force"], {}, "no option --force"),
        ([], {"USER_ID": "1000"}, "sudo"),
        ([], {"LOCKED": "yes"}, "another install.sh"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(pi, options, conditions, message):
    before = pi.files()
    assert message in pi.install(*options, status=1, **conditions)
    assert pi.files() == before


@pytest.mark.parametrize("options", [[], ["--dry-run"], ["--rollback"], ["--uninstall"]])
def test_the_overlay_file_system_is_refused(pi, options):
    write(pi.mounts, OVERLAY.format(upper="tmpfs"))
    before = pi.files()
    assert "raspi-config nonint disable_overlayfs" in pi.install(*options, status=1)
    assert pi.files() == before
    assert "apt-get" not in pi.calls


def test_an_overlay_that_waits_for_the_next_boot_is_refused(pi):
    write(pi.boot / "cmdline.txt", f"overlayroot=tmpfs {CMDLINE_TXT}")
    assert "at the next boot" in pi.install(status=1)


def test_an_overlay_on_a_disk_keeps_its_changes_and_will_do(pi):
    write(pi.mounts, OVERLAY.format(upper="ext4"))
    pi.install()
    assert pi.running == "one"


def test_another_system_is_refused(pi):
    (pi.boot / "config.txt").unlink()
    assert "not Raspberry Pi OS, or Debian on a Pi" in pi.install(status=1)


@pytest.mark.parametrize("has_lgpio", [False, True])
def test_on_debian_lgpio_is_compiled_once_and_the_boot_files_are_on_idle(pi, has_lgpio):
    (pi.bin / "raspi-config").unlink()
    pi.install("--build", "simple", LGPIO_MISSING=str(int(not has_lgpio)))
    assert pi.running == "one"
    assert "python3-lgpio" not in pi.calls
    assert ("lgpio.lock" in pi.calls, " swig" in pi.calls) == (not has_lgpio, not has_lgpio)
    assert {path.read_text() for path in pi.boot.iterdir()} == {CONFIG_TXT, CMDLINE_TXT}


def test_with_ask_the_cabinet_is_left_to_write_its_config_and_switch_its_buses(pi):
    for _twice in range(2):
        pi.install("--build", "ask")
    assert pi.running == "one" and not pi.config.exists()
    assert "raspi-config" not in pi.calls
    assert f"chgrp kiosk {pi.config.parent}" in pi.calls
    release = pi.root / "opt/dice-kiosk/current"
    assert (release / "hardware/usb/kiosk.toml").read_bytes() == shipped("usb")


@pytest.mark.skipif(not (REPO / ".git").exists(), reason="this is not a clone")
def test_a_clone_made_on_windows_installs_with_no_execute_bit(pi):
    files = subprocess.check_output(["git", "ls-files", "-z", "install*", "systemd"], cwd=REPO)
    as_windows = ["git", "-c", "core.autocrlf=true", "checkout-index", "--force", "-z", "--stdin"]
    subprocess.run([*as_windows, f"--prefix={pi.checkout}/"], input=files, cwd=REPO, check=True)
    for path in filter(Path.is_file, pi.checkout.rglob("*")):
        path.chmod(0o644)
    pi.install()
    assert pi.running == "one"
