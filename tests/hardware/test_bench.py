"""That `kiosk bench` measures what it says. No test here depends on how fast anything is."""

import json
from itertools import islice

import pytest

from kiosk.bench import display, drawing, measure, presses, report, thinking
from kiosk.bench.filming import GAMES, Filmed, is_tumbling
from kiosk.bench.measure import FRAME_MS, Measure
from kiosk.cli import main
from kiosk.commands import bench
from kiosk.config.schema import Hdmi
from kiosk.display.hdmi import supply
from kiosk.errors import KioskError
from kiosk.hal.glass import stop_video
from kiosk.hal.monitor import Monitor


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    with Filmed(tmp_path_factory.mktemp("film"), seed=1) as cabinet:
        frames = list(islice(cabinet.film(GAMES[0], 60), 900))
    assert any(is_tumbling(picture) for picture, _ in frames)
    return frames


class SlowScreen(Monitor):
    """Keeps the benchmarks' clocks. Each frame takes a refresh, and the tenth takes three."""

    def __init__(self, monkeypatch):
        super().__init__(Hdmi(), "dummy", (320, 180), lambda: True)
        self.check()
        self._frames = self._seconds = 0
        monkeypatch.setattr(measure, "perf_counter", lambda: self._seconds)
        monkeypatch.setattr(drawing, "thread_time", lambda: self._seconds)
        monkeypatch.setattr(supply, "LONGEST_WAIT", 10)

    def present(self, stamps, targets):
        self._frames += 1
        self._seconds += (3 if self._frames == 10 else 1) * FRAME_MS / 1000


def test_one_stutter_on_the_display_misses_a_target_that_the_percentile_hides(film, monkeypatch):
    typical, slow, worst = display.present(film, SlowScreen(monkeypatch), overscan=0)
    assert [m.ratio for m in (typical, slow, worst)] == pytest.approx([1, 1, 3])
    assert [m.met for m in (typical, slow, worst)] == [True, True, False]


def test_so_does_one_slow_frame_off_screen(film, monkeypatch):
    monkeypatch.setattr(drawing, "without_a_gpu", lambda driver: SlowScreen(monkeypatch))
    monkeypatch.setattr(drawing, "frames_of_every_game", film.copy)
    monkeypatch.setattr(drawing, "time_a_blit", lambda: FRAME_MS / 7)
    _, slow, worst, *_ = islice(drawing.frames(), 3)
    assert (slow.value, worst.value) == pytest.approx((FRAME_MS, 3 * FRAME_MS))
    assert (slow.met, worst.met) == (True, False)


def test_every_byte_uploaded_is_in_some_frames_cost(film, monkeypatch):
    stop_video()
    screen = SlowScreen(monkeypatch)
    found = drawing.costs(film[:200], screen, hurried=True)
    assert sum(cost.uploaded for cost in found) == screen.glass.textures.bytes_uploaded > 0


def test_a_screen_that_goes_gives_no_figure(film, monkeypatch):
    screen = SlowScreen(monkeypatch)
    screen.present = lambda *_: screen.close()
    screen.check = lambda: None
    with pytest.raises(KioskError, match="no HDMI screen"):
        list(display.present(film, screen, overscan=0))


def test_the_cold_decision_is_the_slowest_games_in_a_process_of_its_own(monkeypatch):
    printed, fresh_python = [], thinking.fresh_python

    def noted(code):
        printed.append(fresh_python(code))
        return printed[-1]

    monkeypatch.setattr(thinking, "fresh_python", noted)
    cold = next(thinking.thinking())
    assert len(printed) == 3
    assert cold.value == max(map(float, printed)) > 0


def test_the_mock_is_timed_by_the_press_beside_as_many_bare_ones(monkeypatch):
    calls = []

    def a_second_each(work, *arguments):
        calls.append((arguments, work(*arguments)))
        return 1000, calls[-1][1]

    monkeypatch.setattr(presses, "SEEDS", [0])
    monkeypatch.setattr(presses, "timed", a_second_each)
    (per_press,) = presses.mock()
    (_, in_the_game), ((bare_taps,), _) = calls
    assert in_the_game == bare_taps > 50
    assert per_press.value == per_press.baseline == 1000 / in_the_game


@pytest.mark.parametrize(
    ("games", "taps"),
    [
        ((90, 180, 180), (10, 10, 20)),  # the machine slows down between a game and its taps
        ((90, 90, 180), (10, 20, 20)),  # or between some taps and the next game
    ],
)
def test_a_change_in_the_machines_speed_moves_the_mocks_ratio_neither_way(monkeypatch, games, taps):
    times = (time for pair in zip(games, taps, strict=True) for time in pair)
    monkeypatch.setattr(presses, "SEEDS", range(len(games)))
    monkeypatch.setattr(presses, "timed", lambda *_: (next(times), 1))
    (per_press,) = presses.mock()
    assert per_press.ratio == 9


MEASURES = [Measure("A frame", 7, "ms", 2, "a blit", 3), Measure("Bytes", 0, "", 1, "", 0)]
UNTARGETED = [
    Measure("A save", 9, "ms", 2, "a write", None),
    Measure("Wakings", 4, "", 1, "", None),
]


def test_the_table_names_a_miss():
    assert report.as_markdown("A machine", MEASURES).splitlines()[-2:] == [
        "| A frame | 7 ms | a blit, 2 ms | 3.5 | 3, **missed** |",
        "| Bytes | 0 |  |  | 0 |",
    ]


def test_the_table_says_where_there_is_no_target():
    assert report.as_markdown("A machine", UNTARGETED).splitlines()[-2:] == [
        "| A save | 9 ms | a write, 2 ms | 4.5 | none |",
        "| Wakings | 4 |  |  | none |",
    ]


def test_the_text_gives_a_verdict_only_where_there_is_a_target():
    assert report.as_text("A machine", MEASURES + UNTARGETED).splitlines()[1:] == [
        "MISSED A frame: 7 ms",
        "       3.5× a blit (2 ms); target 3×",
        "met    Bytes: 0 (target 0)",
        "       A save: 9 ms",
        "       4.5× a write (2 ms); no target",
        "       Wakings: 4 (no target)",
    ]


def test_json_shows_no_miss_where_there_is_no_target():
    save, _ = json.loads(report.as_json("A machine", UNTARGETED))["measures"]
    assert (save["ratio"], save["target"], save["met"]) == (4.5, None, True)


@pytest.mark.parametrize(("measures", "status"), [(UNTARGETED, 0), (UNTARGETED + MEASURES, 1)])
def test_check_fails_only_for_a_missed_target(measures, status, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setitem(bench.BENCHMARKS, "lamps", measures.copy)
    assert main(["bench", "--check", "--only", "lamps"]) == status


def test_json_keeps_its_released_keys():
    printed = json.loads(report.as_json("A machine", MEASURES))
    assert printed.keys() == {"machine", "measures"}
    keys = {"what", "value", "unit", "baseline", "against", "target", "ratio", "met"}
    assert all(row.keys() == keys for row in printed["measures"])


@pytest.mark.needs_linux("the Pi's screen")
def test_display_says_so_when_there_is_none(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    (tmp_path / "kiosk.toml").write_text("hdmi.enabled = false")
    assert main(["bench", "--display", "--config", str(tmp_path / "kiosk.toml")]) == 1
    assert "no HDMI screen" in capsys.readouterr().err
