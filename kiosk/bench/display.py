"""Frames on the real HDMI screen: drawn, handed to the GPU, and shown at a refresh."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from statistics import median
from time import monotonic

from kiosk.bench.filming import Frame, frames_of_every_game, is_tumbling
from kiosk.bench.measure import Measure, in_frames, percentile, timed
from kiosk.config.schema import Hdmi
from kiosk.errors import KioskError
from kiosk.hal.connectors import connected_outputs
from kiosk.hal.monitor import Monitor
from kiosk.hal.parts import Screen
from kiosk.loop.screens import MainScreen


def on_hdmi(config: Hdmi) -> Iterator[Measure]:
    with closing(Monitor(config, "kmsdrm", None, connected_outputs)) as monitor:
        _require_picture(monitor)
        yield from present(frames_of_every_game(), monitor, config.overscan)


def present(film: Iterable[Frame], screen: Screen, overscan: float) -> Iterator[Measure]:
    """Measure how quickly a film's frames reach the real screen.

    Each frame follows the last at once, so a screen that is kept up with sets the pace.

    A frame then takes one refresh, or two if it misses one. The targets lie between such counts.
    """
    every, tumbling = [], []
    with closing(MainScreen(screen, overscan)) as main_screen:
        for picture, now in film:
            _require_picture(screen)
            took, drawn = timed(main_screen.show, picture, now)
            if drawn:
                every.append(took)
                if is_tumbling(picture):
                    tumbling.append(took)
    yield in_frames("Median frame on the display while dice tumble", median(tumbling), 1.1)
    yield in_frames("99th percentile frame on the display", percentile(every, 0.99), 1.5)
    yield in_frames("Worst frame on the display", max(every), 2.5)


def _require_picture(screen: Screen) -> None:
    screen.pump(monotonic())
    if screen.glass is None:
        raise KioskError(
            "There is no HDMI screen to draw on. Switch it on, stop the service that holds it "
            "(sudo systemctl stop kiosk), and see `kiosk doctor`."
        )
