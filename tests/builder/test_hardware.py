"""What a builder reads in hardware/ agrees with the program."""

import re
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from hardware.buses import bus_plan
from kiosk.config import Config, load_config
from kiosk.config.wiring import SPI_PINS, pin_claims
from kiosk.controls import Control
from kiosk.diagnosis.wiring import choose
from tests.builder.scratch_pi import REPO

HARDWARE = REPO / "hardware"
BUILDS = ("full", "simple", "usb")
# Where GPIO0, GPIO1, ... are, written out so that the generator is not checked against itself.
PLACES = "27 28 3 5 7 29 31 26 24 21 19 23 32 33 8 10 36 11 12 35 38 40 15 16 18 22 37 13"
REGISTER_OUTPUTS = (15, 1, 2, 3, 4, 5, 6, 7)


def needs(*libraries):
    for library in libraries:
        pytest.importorskip(library, reason="install the hardware extra")


def config_of(build):
    return load_config(HARDWARE / build / "kiosk.toml")


def pin(number):
    return f"Pi pin {PLACES.split()[number]} (GPIO{number})"


class Wires:
    """A cabinet wired from the numbered lists in wiring.md."""

    def __init__(self, build):
        self.nets = {}
        page = (HARDWARE / build / "wiring.md").read_text(encoding="utf-8")
        lists = page.partition("## Pins")[2].partition("\n## ")[2]
        for ends in re.findall(r"^\| \d+ \| (.*) \| (.*) \|$", lists, re.MULTILINE):
            # A chip's pin goes by its number alone, as it does on the bench.
            start, end = (re.sub(r"^(U\d pin \d+) \(\S+\)$", r"\1", end) for end in ends)
            net = self[start] | self[end]
            self.nets |= dict.fromkeys(net, net)

    def __getitem__(self, end):
        return self.nets.get(end, {end})

    def pi_pins(self, end):
        return {other for other in self[end] if re.fullmatch(r"Pi pin \d+ \(\w+\)", other)}


def test_the_generated_files_are_up_to_date():
    needs("drawsvg", "ezdxf", "schemdraw")
    from tools.draw_hardware.pages import generate

    fresh = generate()
    drawn = {str(path.relative_to(HARDWARE)) for path in HARDWARE.rglob("*.svg")}
    stale = [
        name
        for name in sorted(drawn | fresh.keys() - {"panel.dxf"})
        if (HARDWARE / name).read_text(encoding="utf-8") != fresh.get(name)
    ]
    assert not stale, "run: python -m tools.draw_hardware"


def test_the_full_builds_config_is_the_default():
    assert config_of("full") == Config()


@pytest.mark.parametrize("build", BUILDS)
def test_the_wires_use_the_configs_pins_and_short_none(build):
    wires = Wires(build)
    wired = {name for end in wires.nets for name in wires.pi_pins(end) if "GPIO" in name}
    assert wired == {pin(number) for _, number in pin_claims(config_of(build))}
    assert all(len(wires.pi_pins(end)) <= 1 for end in wires.nets)


@pytest.mark.parametrize("build", BUILDS)
def test_each_button_is_wired_where_the_program_looks(build):
    config, wires = config_of(build), Wires(build)
    for control in Control:
        name = control.label
        if control in config.buttons:
            assert wires.pi_pins(f"{name} NO") == {pin(config.buttons[control])}
            assert "GND" in wires.pi_pins(f"{name} COM").pop()
        elif control in config.encoder:
            socket = config.encoder[control][0].replace(".", " ")
            assert f"Encoder {socket}" in wires[f"{name} COM and NO"]
        else:
            row, column = config.matrix.crossings[control]
            assert wires.pi_pins(f"{name} COM") == {pin(column)}
            assert wires[f"{name} NO"] == {f"{name} NO", f"{name} diode, plain end"}
            assert wires.pi_pins(f"{name} diode, band") == {pin(row)}


def test_each_lamp_is_wired_to_its_bit():
    lamps, wires = Config().lamps, Wires("full")
    for bit, lamp in enumerate(lamps.order):
        stage, output = divmod(bit, 8)
        register, driver = f"U{stage + 1}", f"U{stage + 4}"
        assert f"{driver} pin {output + 1}" in wires[f"{register} pin {REGISTER_OUTPUTS[output]}"]
        assert f"{lamp.label} lamp −" in wires[f"{driver} pin {18 - output}"]
        assert f"{lamp.label} lamp +" in wires["Lamp + rail"]


def test_the_chips_are_chained_clocked_and_powered():
    lamps, wires = Config().lamps, Wires("full")
    assert wires.pi_pins("U1 pin 14") == {pin(lamps.data)}
    assert "U2 pin 14" in wires["U1 pin 9"]
    assert "U3 pin 14" in wires["U2 pin 9"]
    ground, power = "Pi pin 6 (GND)", "Pi pin 1 (3V3)"
    legs = {8: ground, 10: power, 16: power}
    legs |= {11: pin(lamps.clock), 12: pin(lamps.latch), 13: pin(lamps.output_enable)}
    for n in (1, 2, 3):
        assert {leg: wires.pi_pins(f"U{n} pin {leg}").pop() for leg in legs} == legs
        assert wires.pi_pins(f"U{n + 3} pin 9") == {ground}
    assert wires.pi_pins("Lamp supply −") == {ground}
    assert all("lamp +" in end for end in wires["Lamp + rail"] - {"Lamp + rail"})


@pytest.mark.parametrize("build", BUILDS)
def test_the_assembly_checks_name_real_parts_and_leave_none_out(build):
    lamps = config_of(build).lamps
    fitted = [lamp for lamp in lamps.order if lamp and lamps.enabled]
    steps = (HARDWARE / build / "README.md").read_text(encoding="utf-8")
    checks = re.findall(r"`sudo kiosk wiring(?: --only ([^`]+))?`", steps)
    parts = " ".join(only or "buttons" for only in checks).split()
    assert choose(parts, fitted) == (set(Control), fitted)


def test_the_usb_builds_spi_advice_works(tmp_path):
    shipped = (HARDWARE / "usb/kiosk.toml").read_text(encoding="utf-8")
    edited = tmp_path / "kiosk.toml"
    edited.write_text(re.sub(r"(?m)^# (\w+ = \S+)$", r"\1", shipped), encoding="utf-8")
    config = load_config(edited)
    assert bus_plan(config) == "spi on\nonewire off\n"

    steps = (HARDWARE / "usb/README.md").read_text(encoding="utf-8")
    rows = {
        "D0": [SPI_PINS["SCLK"]] * 2,
        "D1": [SPI_PINS["MOSI"]] * 2,
        "CS": [SPI_PINS[f"CE{oled.chip_select}"] for oled in config.oleds.values()],
        "DC": [oled.dc for oled in config.oleds.values()],
        "RES": [oled.reset for oled in config.oleds.values()],
    }
    for line, (first, second) in rows.items():
        assert f"{line} | {pin(first)} | {pin(second)} |" in steps


def svg_holes():
    """(x, y, diameter) in millimetres, with y running away from the players."""
    svg = ElementTree.parse(HARDWARE / "panel.svg").getroot()
    assert [svg.get("width"), svg.get("height")] == [
        f"{size}mm" for size in svg.get("viewBox").split()[2:]
    ]
    return [
        (float(hole.get("cx")), 200 - float(hole.get("cy")), 2 * float(hole.get("r")))
        for hole in svg.findall(".//{*}circle")
    ]


def test_the_panel_has_standard_holes_with_room_for_their_nuts():
    holes = svg_holes()
    assert sorted(size for _, _, size in holes) == [5] * 6 + [24] * 21 + [30] * 4
    for one, other in combinations(holes, 2):
        assert dist(one[:2], other[:2]) - (one[2] + other[2]) / 2 >= 15


def test_the_dxf_cuts_the_same_holes_under_the_right_legends():
    needs("ezdxf")
    import ezdxf

    document = ezdxf.readfile(HARDWARE / "panel.dxf")
    assert document.units == ezdxf.units.MM
    assert not document.audit().has_errors
    space = document.modelspace()
    [outline] = space.query("LWPOLYLINE[layer=='CUT']")
    assert outline.closed
    assert outline.get_points("xy") == [(0, 0), (600, 0), (600, 200), (0, 200)]
    circles = space.query("CIRCLE[layer=='CUT']")
    assert [(*hole.dxf.center.vec2, 2 * hole.dxf.radius) for hole in circles] == svg_holes()

    legends = sorted(space.query("TEXT"), key=lambda text: (-text.dxf.insert.y, text.dxf.insert.x))
    assert " ".join(text.dxf.text for text in legends) == (
        "1 2 3 LEFT SELECT RIGHT 1 2 3 ROLL ROLL 4 5 6 4 5 6 ENTER ENTER 7 8 9 7 8 9"
    )


def test_links_into_hardware_lead_somewhere():
    for page in (*HARDWARE.rglob("*.md"), REPO / "docs/build.md"):
        for link, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / link).resolve()
            if not target.is_relative_to(HARDWARE):
                continue
            text = target.read_text(encoding="utf-8")
            headings = re.findall(r"(?m)^#+ (.*)", text.lower())
            anchors = {re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in headings}
            assert not anchor or anchor in anchors, f"{page}: {link}#{anchor}"
