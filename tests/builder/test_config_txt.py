"""config.txt is read as the firmware reads it."""

import pytest

from installer.config_txt import ConfigTxt
from installer.filters import Board
from installer.missing_lines import NoLineWillDo, missing_lines
from tests.builder.scratch_pi import PI_4

SPEED = "dtparam=i2c_arm_baudrate=50000"
REVISIONS = {"Zero 2 W": "902120", "3B+": "a020d3", "4B": "c03114", "CM4": "b03140", "5": "c04170"}


@pytest.fixture
def read(tmp_path):
    def read(text, cpuinfo=PI_4, **included):
        for name, content in {"config": text, **included}.items():
            (tmp_path / f"{name}.txt").write_bytes(content.encode("latin-1"))
        return ConfigTxt(tmp_path / "config.txt", Board.from_cpuinfo(cpuinfo))

    return read


def speed_applies(config):
    return not missing_lines(config, "i2c", "fast")


@pytest.mark.parametrize(
    ("model", "seen"),
    [
        ("Zero 2 W", "pi0 pi0w pi02"),
        ("3B+", "pi3 pi3+"),
        ("4B", "pi4"),
        ("CM4", "pi4 cm4 board-type=0x14"),
        ("5", "pi5"),
    ],
)
def test_each_model_sees_its_own_sections(read, model, seen):
    filters = "pi0 pi0w pi02 pi3 pi3+ pi4 pi400 cm4 pi5 cm5 board-type=0x14 none"
    cpuinfo = f"Revision\t: {REVISIONS[model]}\n"
    applying = [f for f in filters.split() if speed_applies(read(f"[{f}]\n{SPEED}", cpuinfo))]
    assert applying == seen.split()


@pytest.mark.parametrize(
    ("text", "applies"),
    [
        (f"[cm4]\n[all]\n{SPEED}", True),
        (f"[cm4]\n[pi4]\n{SPEED}", True),
        (f"[pi4]\n[pi5]\n{SPEED}", False),
        (f"[none]\n[all]\n{SPEED}", True),
        (f"[0xa1b2c3d4]\n[pi4]\n{SPEED}", True),
        (f"[0x12345678]\n[pi4]\n{SPEED}", False),
        (f"[gpio4=1]\n[pi4]\n{SPEED}", False),
        (f"[EDID=DEL-DELL_U2422H]\n{SPEED}", False),
        (f"#[cm4]\n{SPEED}", True),
        (f"#{SPEED}", False),
        (f"# caf\xe9\r\n[pi4]\r\n{SPEED}\r\n", True),
        (f"[cm4]\r\n{SPEED}\r\n", False),
        ("dtparam=audio=on,i2c_baudrate=50000", True),
        ("device_tree_param=i2c1_baudrate=50000", True),
        ("dtparam=i2c_vc_baudrate=50000", False),
        (f"dtparam={'audio=on,' * 10}i2c_baudrate=50000", False),
    ],
)
def test_a_speed_counts_only_where_it_is_sure_to_apply(read, text, applies):
    assert speed_applies(read(text)) == applies


def test_no_model_is_assumed_where_the_board_is_unknown(read):
    assert read("[pi4]\ndtparam=spi=on", cpuinfo="").values("dtparam=spi") == {None, "on"}


@pytest.mark.parametrize(
    ("text", "extra", "applies"),
    [
        ("include extra.txt", SPEED, True),
        ("[cm4]\ninclude extra.txt", f"[all]\n{SPEED}", False),
        ("[gpio4=1]\ninclude extra.txt", f"[all]\n{SPEED}", False),
        (f"include extra.txt\n{SPEED}", "[cm4]", False),
        (f"include missing.txt\n{SPEED}", "", True),
        ("include extra.txt", f"include config.txt\n{SPEED}", True),
    ],
)
def test_an_included_file_is_read_in_its_place(read, text, extra, applies):
    assert speed_applies(read(text, extra=extra)) == applies


@pytest.mark.parametrize(
    ("text", "wanted", "lines"),
    [
        ("", "spi off", []),
        ("", "spi on", ["dtparam=spi=on"]),
        ("dtparam=spi", "spi off", ["dtparam=spi=off"]),
        ("dtparam=spi=on\r\n", "spi on", []),
        ("dtparam=spi=on\ndtparam=spi=off", "spi off", []),
        ("dtparam=spi=on\n[cm4]\ndtparam=spi=off", "spi off", ["dtparam=spi=off"]),
        ("[gpio4=1]\ndtparam=spi=on", "spi off", ["dtparam=spi=off"]),
        ("[gpio4=1]\ndtparam=spi=on", "spi on", ["dtparam=spi=on"]),
        ("dtparam=i2c=yes", "i2c on", []),
        ("dtparam=i2c_arm=on\ndtparam=i2c1=off", "i2c on", ["dtparam=i2c_arm=on"]),
        ("enable_uart=1\n[pi5]\nenable_uart=0", "serial_hw off", ["enable_uart=0"]),
        ("dtoverlay=disable-bt", "serial_hw off", ["enable_uart=0"]),
        ("dtparam=uart0=on", "serial_hw off", []),
        ("[pi5]\ndtoverlay=w1-gpio", "onewire off", []),
    ],
)
def test_the_lines_named_are_those_that_settle_it(read, text, wanted, lines):
    assert missing_lines(read(text), *wanted.split()) == lines
    mended = "\n".join([text, "[all]", *lines])
    assert missing_lines(read(mended), *wanted.split()) == []


def test_a_pi_5_has_its_own_switch_for_the_serial_pins(read):
    config = read("dtparam=uart0=on", f"Revision\t: {REVISIONS['5']}\n")
    assert missing_lines(config, "serial_hw", "off") == ["dtparam=uart0=off"]


def test_no_line_can_unload_an_overlay(read):
    with pytest.raises(NoLineWillDo, match=r"w1-gpio-pullup out of .*config\.txt"):
        missing_lines(read("device_tree_overlay=w1-gpio-pullup"), "onewire", "off")
