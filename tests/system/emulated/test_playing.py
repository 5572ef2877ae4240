"""Whole games on the pins, and what a cabinet goes through in a day."""

import json

import pytest

from tests.system.emulated.machine import wait_for

#: Dice with which the game is soon over.
SHORT_MAIN_EVENT, SHORT_TEN_THOUSAND = 10, 102


def test_main_event_is_seen_heard_and_stored_and_then_shut_down(cab):
    pi = cab.switch_on(SHORT_MAIN_EVENT)
    cab.started()
    heard = pi.listen("jack")
    cab.play("Main Event", "Addition", "1 player")
    assert heard()
    assert [row["initials"] for row in cab.scores()] == ["AAA"]

    cab.tap("reset")
    cab.settle()
    cab.choose("Shut down")
    cab.hands.tap(*cab.way_to("Yes"))
    wait_for("the power to go", lambda: not pi.is_on)
    assert json.loads(cab.disk.run("kiosk audits --json"))["power_cuts"] == 0
    assert "reboot: Power down" in (cab.folder / "console.log").read_text()


def test_ten_thousand_is_seen_heard_and_stored_and_a_frozen_process_restarted(cab):
    pi = cab.switch_on(SHORT_TEN_THOUSAND)
    cab.started()
    menu, heard = pi.screen(), pi.listen("jack")
    cab.play("Ten Thousand", "1 player")
    assert heard()

    assert pi.service("NRestarts") == "0"
    pi.run(f"kill -STOP {pi.service('MainPID')}")
    pi.wait_for_log("Watchdog timeout")
    cab.expect(menu)
    assert pi.service("NRestarts") == "1"
    (stored,) = cab.scores()
    assert stored["score"] >= 10_000


def test_a_login_prompt_does_not_stop_the_game_and_a_hung_kernel_is_restarted(cab):
    pi = cab.switch_on(more=["-device", "i6300esb"])
    cab.started()
    playing = pi.service("MainPID")
    # A Pi's watchdog is there before systemd starts, and this one comes later.
    pi.run("systemctl start getty@tty1; systemctl daemon-reexec")
    cab.choose("Ten Thousand")
    assert pi.service("MainPID") == playing

    hang = "echo 0 >/proc/sys/kernel/panic; echo c >/proc/sysrq-trigger"
    pi.run(f"systemd-run sh -c 'sleep 3; {hang}'")
    wait_for("the watchdog to reset the machine", lambda: not pi.is_on)
    console = (cab.folder / "console.log").read_text()
    assert "Kernel panic" in console and "Rebooting" not in console


def test_five_power_cuts_just_after_saved_lose_nothing(cab):
    for cuts in range(5):
        pi = cab.switch_on(seed=cuts)
        cab.started()
        cab.lose_main_event()
        pi.cut_power()
    assert json.loads(cab.disk.run("kiosk scores --json")) == cab.twin("cab.top_scores()")
    assert len(cab.twin("cab.top_scores()")["main-event-addition"]) == 5
    assert json.loads(cab.disk.run("kiosk audits --json"))["power_cuts"] == 4


@pytest.mark.parametrize(
    ("screen", "size", "mode"),
    [((3840, 2160), None, (1920, 1080)), ((1920, 1080), "1280x720", (1280, 720))],
    ids=["4k", "720p-on-1080p"],
)
def test_a_large_screen_is_given_a_smaller_mode_and_gets_it_again(cab, screen, size, mode):
    cab.configure(size=size)
    # A large screen's first frame takes longer still.
    cab.disk.write("/etc/systemd/system/kiosk.service.d/slow.conf", "[Service]\nWatchdogSec=240")
    pi = cab.switch_on(screen=screen)
    cab.started(drawn_at=mode)
    connector = "/sys/class/drm/card0-Virtual-1/status"
    pi.run(f"echo off >{connector}")
    pi.wait_for_log("HDMI is missing")
    cab.tap("select")
    pi.run(f"echo detect >{connector}")
    cab.settle()
    assert pi.service("NRestarts") == "0"


def test_a_game_with_music_and_then_the_checks_fit_in_a_zero_2_ws_memory(cab):
    """That has 512 MB, of which its firmware keeps some. Here Mesa's compiler takes more too."""
    screen = (1920, 1080)
    # With no GPU, an emulated frame of this size takes seconds.
    cab.disk.write("/etc/systemd/system/kiosk.service.d/slow.conf", "[Service]\nWatchdogSec=240")
    pi = cab.switch_on(SHORT_MAIN_EVENT, screen, memory=416, music=True)
    cab.started(drawn_at=screen)
    assert pi.run("swapon --show") == ""
    started_as, heard = pi.service("MainPID"), pi.listen("jack")
    cab.play("Main Event", "Addition", "1 player")
    assert heard()

    cab.tap("reset")
    cab.settle()
    cab.choose("Health")
    cab.hands.tap(*cab.way_to("Run checks"))
    for running in (True, False):
        wait_for(
            "the doctor to come and go",
            lambda running=running: (pi.try_to_run("pgrep -f 'kiosk [d]octor'")[0] == 0) == running,
        )
    cab.watching = False  # the mock's doctor finds other things
    cab.settle()
    assert pi.run("grep oom_kill /proc/vmstat") == "oom_kill 0"
    assert (pi.service("MainPID"), pi.service("NRestarts")) == (started_as, "0")
    assert "Traceback" not in pi.journal()
    peak = pi.run(f"grep VmHWM /proc/{started_as}/status; grep -E 'Mem(Total|Avail)' /proc/meminfo")
    (cab.folder / "memory.log").write_text(peak)
