"""HDMI on the real SDL's KMSDRM driver, with Mesa drawing in software."""

import re
from pathlib import Path

import pytest

from tests.playing import reduce_motion
from tests.system.modelled.rehearsal import along_the_menu, first_roll_of_a_race


def play_calmly(pi):
    reduce_motion(pi.data)
    pi.play()


@pytest.mark.parametrize(
    ("screen", "size", "drawn"),
    [(1080, "auto", "1920x1080"), (1080, "1280x720", "1280x720"), (2160, "auto", "1920x1080")],
    ids=["1080p", "720p-on-1080p", "4k"],
)
def test_the_picture_comes_back_each_time_the_screen_does(build, rehearse, screen, size, drawn):
    rehearsal, pi = rehearse(along_the_menu, hdmi=drawn), build(size, screen=screen)
    play_calmly(pi)
    rehearsal.expect(pi, 0)
    assert pi.journal.hertz == 60
    for step, control in rehearsal.presses.items():
        pi.switch_screen(on=False)
        pi.wait_for("the screen to be let go", lambda: not pi.journal.on_screen)
        pi.tap(control)
        pi.switch_screen(on=True)
        rehearsal.expect(pi, step)
    assert pi.stop() == 0


@pytest.fixture
def rehearsal(rehearse):
    return rehearse(along_the_menu, hdmi="1920x1080")


def test_sdl_and_mesa_are_loaded_before_pygame_is_imported_and_the_screen_is_opened_once(build):
    pi = build(screen=1080)
    pi.more_environment = {"LD_DEBUG": "files"}
    pi.play()
    order = re.findall(r"calling init: \S*(libSDL2_mixer|libLLVM|pygame/rect)", pi.log)
    assert order == ["libSDL2_mixer", "libLLVM", "pygame/rect"]
    # Mesa cannot name the model's GPU, and says so for GBM and for EGL at each opening.
    assert pi.log.count("failed to get driver name") == 2


@pytest.mark.parametrize(
    ("screen", "status", "hdmi"),
    [(0, "disconnected", True), (0, "unknown", True), (1080, "connected", False)],
)
def test_mesa_takes_no_memory_unless_there_is_a_screen_to_use(build, screen, status, hdmi):
    pi = build(hdmi=hdmi, screen=screen)
    pi.switch_screen(on=True, status=status)
    pi.play()
    assert "libLLVM" not in Path(f"/proc/{pi.process.pid}/maps").read_text()


def test_no_frame_of_the_show_tears_and_it_comes_to_rest_on_the_mocks_picture(build, rehearse):
    rehearsal = rehearse(first_roll_of_a_race, hdmi="1280x720", calm=False)
    pi = build("1280x720", screen=1080)
    pi.play()
    rehearsal.perform(pi, look_from=len(rehearsal.presses))
    assert len(pi.journal.frames) > 3 * len(rehearsal.presses)
    assert not any(frame.torn for frame in pi.journal.frames)


def test_a_screen_that_keeps_missing_refreshes_is_stepped_down_to_720p(build):
    pi = build(screen=1080)
    pi.slow_gpu = True
    pi.play()
    assert pi.journal.on_screen.size == (1920, 1080)
    for _ in range(400):  # each card hops as it takes the focus
        pi.tap("right")
        pi.tap("left")
        pi.let_pass(0.2)
        if "keeps missing refreshes" in pi.log:
            break
    pi.wait_for("the menu at 720p", lambda: _colours(pi, (1280, 720)) > 100)
    assert pi.stop() == 0


def _colours(pi, size):
    image = pi.image("hdmi")
    return len(image.getcolors(1 << 24)) if image and image.size == size else 0


def test_there_is_a_picture_without_desktop_opengl(build, rehearsal):
    pi = build(screen=1080)
    for library in ("libGL.so.1", "libOpenGL.so.0"):  # SDL takes either
        pi.hide_library(library)
    play_calmly(pi)
    assert "libGL.so" not in Path(f"/proc/{pi.process.pid}/maps").read_text()
    rehearsal.perform(pi)


def test_a_connector_that_the_kernel_has_not_probed_is_tried(build, rehearsal):
    pi = build(screen=1080)
    pi.switch_screen(on=True, status="unknown")
    play_calmly(pi)
    rehearsal.expect(pi, 0)


def test_a_screen_that_is_slow_to_describe_itself_gets_its_own_mode(build, rehearsal):
    pi = build(screen=1080)
    pi.describe_screen(edid=b"", best=480)
    play_calmly(pi)
    assert pi.journal.on_screen.size == (640, 480)
    asked = pi.journal.probes
    pi.wait_for("the screen to be asked again", lambda: pi.journal.probes > asked)
    pi.describe_screen(edid=bytes(128), best=1080)
    rehearsal.expect(pi, 0)


def test_a_screen_that_is_off_at_the_boot_gets_a_picture_when_it_comes_on(build, rehearsal):
    pi = build(screen=1080)
    pi.switch_screen(on=False)
    play_calmly(pi)
    pi.tap(rehearsal.presses[1])
    assert not pi.journal.frames
    pi.switch_screen(on=True)
    rehearsal.expect(pi, 1)


def test_the_benchmark_plays_on_the_display_until_it_is_switched_off(build):
    pi = build("1280x720", screen=1080)
    pi.start("bench", "--display")
    pi.wait_for("a second of frames", lambda: len(pi.journal.frames) > 60)
    assert _colours(pi, (1280, 720)) > 100
    pi.switch_screen(on=False)
    pi.wait_for("the benchmark to give up", lambda: pi.process.returncode == 1)
    assert "no HDMI screen" in pi.log
