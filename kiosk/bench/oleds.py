"""What an update of an OLED costs, on the bus and on the processor."""

from collections.abc import Iterator, Sequence
from statistics import mean
from typing import Literal

from luma.core.interface.serial import i2c
from luma.oled import device as luma_devices
from PIL import Image

from kiosk.bench.filming import (
    GAMES,
    Filmed,
    scratch,
)
from kiosk.bench.measure import Measure, timed
from kiosk.config.schema import Oled
from kiosk.display.oled.screen import draw
from kiosk.hal.oled import OledPanel
from kiosk.hal.oled_bus import I2cLink


class _Counter:
    """A bus that only counts, so that no model's work is timed with the driver's."""

    sent = 0

    def write_quick(self, address: int) -> None:
        pass

    def write_i2c_block_data(self, address: int, control: int, data: Sequence[int]) -> None:
        self.sent += len(data) + 2


def oleds() -> Iterator[Measure]:
    """Every change on a lone OLED in one game of each kind. Each figure is of the worst game."""
    games = [_updates(game) for game in GAMES]
    runs = {driver: [_send(driver, images) for images in games] for driver in ("ssd1306", "sh1106")}
    against = "luma's display()"
    ours, lumas = max((sent for run in runs.values() for sent, _ in run), key=_share)
    yield Measure("Bus bytes per OLED update", ours, "bytes", lumas, against, 0.35)
    for driver, run in runs.items():
        ours, lumas = max((cpu for _, cpu in run), key=_share)
        yield Measure(f"CPU per OLED update, {driver.upper()}", ours, "ms", lumas, against, 0.3)


Pair = tuple[float, float]


def _share(pair: Pair) -> float:
    return pair[0] / pair[1]


def _updates(game: tuple[str, ...]) -> list[Image.Image]:
    images: list[Image.Image] = []
    with scratch() as folder, Filmed(folder, seed=1) as cabinet:
        for picture, now in cabinet.film(game, 20):
            image = draw(picture, now, None).image
            if [image] != images[-1:]:
                images.append(image)
    return images


def _send(driver: Literal["ssd1306", "sh1106"], images: list[Image.Image]) -> tuple[Pair, Pair]:
    """Mean bytes and mean milliseconds, each for the panel and for luma alone."""
    ours, lumas, config = _Counter(), _Counter(), Oled(driver=driver)
    panel = OledPanel(driver, config, I2cLink(config, lambda port: ours))
    panel.check()
    panel.show(Image.new("1", images[0].size))
    device = getattr(luma_devices, driver)(i2c(bus=lumas))
    ours.sent = lumas.sent = 0
    times = [[timed(show, i)[0] for show in (panel.show, device.display)] for i in images]
    our_time, their_time = map(mean, zip(*times, strict=True))
    return (ours.sent / len(images), lumas.sent / len(images)), (our_time, their_time)
