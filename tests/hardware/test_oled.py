"""Partial updates against luma's own display(), each into a model of the controller."""

import tracemalloc
from random import Random

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device as luma_devices
from PIL import Image, ImageDraw

from kiosk.config.schema import Oled
from kiosk.hal.oled import OledPanel
from kiosk.hal.oled_bus import I2cLink
from kiosk.hal.oled_model import Controller, I2cBus

DRIVERS = ["ssd1306", "sh1106", "ssd1309"]
SPI_FREE = "lamps.enabled = false\noled2.enabled = false\n"


def panel_on(config, bus):
    panel = OledPanel("oled1", config, I2cLink(config, lambda port: bus))
    panel.check()
    return panel


def scribbles():
    rng, image = Random(1), Image.new("1", (128, 64))
    for _ in range(60):
        x, y, size = rng.randrange(-4, 128), rng.randrange(-4, 64), rng.choice([0, 5, 90])
        ImageDraw.Draw(image).ellipse((x, y, x + size, y + size), 255 * rng.randrange(2), 255)
        yield image.copy()


@pytest.mark.parametrize("rotate", [0, 180])
@pytest.mark.parametrize("driver", DRIVERS)
def test_memory_ends_up_as_display_would_leave_it(driver, rotate):
    ours, lumas = Controller(driver), Controller(driver)
    panel = panel_on(Oled(driver=driver, rotate=rotate), I2cBus({0x3C: ours}))
    device = getattr(luma_devices, driver)(i2c(bus=I2cBus({0x3C: lumas})), rotate=rotate // 90)
    for image in scribbles():
        panel.show(image)
        device.display(image)
        assert ours.memory == lumas.memory
        assert ours.image() == image.rotate(rotate)


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_panel_does_not_keep_the_tables_that_only_display_needs(driver):
    panel = panel_on(Oled(driver=driver), I2cBus({0x3C: Controller(driver)}))
    tracemalloc.start()
    try:
        panel.show(Image.new("1", (128, 64)))
        kept = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*/luma/*")])
    finally:
        tracemalloc.stop()
    assert 0 < sum(trace.size for trace in kept.traces) < 100_000


@pytest.mark.parametrize(
    ("driver", "addressing"),
    [("ssd1306", [0x21, 30, 30, 0x22, 2, 2]), ("sh1106", [0xB2, 0x00, 0x12])],
)
def test_one_pixel_costs_one_byte_and_no_change_none(driver, addressing):
    sent = []
    bus = I2cBus({0x3C: Controller(driver)})
    panel, image = panel_on(Oled(driver=driver), bus), Image.new("1", (128, 64))
    panel.show(image)
    bus.write_i2c_block_data = lambda *transfer: sent.append(transfer)
    image.putpixel((30, 17), 255)
    panel.show(image)
    panel.show(image)
    assert sent == [(0x3C, 0x00, addressing), (0x3C, 0x40, [0b10])]


@pytest.mark.parametrize("driver", DRIVERS)
def test_spi_shows_what_i2c_does(boot, tmp_path, driver):
    spi = boot(f'{SPI_FREE}[oled1]\ndriver = "{driver}"\nbus = "SPI"\ndc = 14\nreset = 15')
    plain = boot(SPI_FREE, folder=tmp_path / "plain")
    for cab in (spi, plain):
        cab.image("oled1")
        cab.tap("right")
    assert spi.image("oled1") == plain.image("oled1")
    assert spi.image("oled1").getbbox()
