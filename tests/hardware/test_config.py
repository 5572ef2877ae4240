import pytest

from kiosk.config import Config, load_config
from kiosk.config.reader import key_types
from kiosk.controls import Control
from kiosk.errors import KioskError
from tests.playing import BUILDS, ROOT


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "kiosk.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_config(path)

    return load


@pytest.mark.parametrize(
    "pin", ["14", '"14"', '"GPIO14"', '"bcm14"', '"Board8"', '"J8:8"', '" gpio 14"']
)
def test_pins_are_written_as_gpiozero_takes_them(load, pin):
    assert load(f"[buttons]\nleft = {pin}").buttons == Config().buttons | {Control.LEFT: 14}


def test_names_are_in_any_letter_case_quoted_or_dotted(load):
    shouted = load(
        '[OLED1]\nDriver = "SH1106"\n[Buttons]\n"P1.Roll" = 9\n[KEYS]\nP1.1 = ["G", "KP Plus"]'
    )
    assert shouted == load(
        'oled1.driver = "sh1106"\nbuttons.p1.roll = 9\nkeys.p1.1 = ["g", "kp_plus"]'
    )
    assert shouted.oled1.driver == "sh1106"


def test_numbers_in_quotes_and_no_break_spaces_are_taken_as_meant(load):
    typed = load('oled2.address =\xa0"0x3E"\nhdmi.rotate = "180"\nsound.enabled = "False"')
    assert typed == load("oled2.address = 0x3E\nhdmi.rotate = 180\nsound.enabled = false")


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("Esc", "escape"),
        ("left ctrl", "lctrl"),
        ("Right-Control", "rctrl"),
        ("left_shift", "lshift"),
        ("Left Win", "lsuper"),
        ("enter", "return"),
        ("Page Up", "pageup"),
        ("PgDn", "pagedown"),
        ("caps lock", "capslock"),
        ("num lock", "numlockclear"),
        ("numpad 7", "kp_7"),
        ("Num Enter", "kp_enter"),
        ("left arrow", "left"),
        ("left bracket", "leftbracket"),
        ("-", "minus"),
    ],
)
def test_keys_are_taken_as_their_caps_name_them(load, written, key):
    assert load(f'encoder.left = "{written}"').encoder[Control.LEFT] == (key,)


def test_a_sound_cards_name_keeps_its_case(load):
    assert load('sound.device = "USB Audio"').sound.device == "USB Audio"


@pytest.mark.parametrize("build", BUILDS.values())
def test_a_file_saved_from_windows_is_the_same_file(load, build):
    assert load("\ufeff" + build.read_text().replace("\n", "\r\n")) == load_config(build)


def test_an_empty_file_and_a_partial_section_keep_the_defaults(load):
    assert load("") == Config()
    assert load("[oled2]\nrotate = 180").oled2.address == 0x3D


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "[hdmi]\noverskan = 3",
            "hdmi.overskan: there is no such key. Did you mean hdmi.overscan?",
        ),
        ("[sond]\nvolume = 3", "sond.volume: there is no such key. Did you mean sound.volume?"),
        ("[hdmi]\nvolume = 3", "hdmi.volume: there is no such key. Did you mean sound.volume?"),
        ("[lamp]", "lamp: there is no such key. Did you mean lamps?"),
        ("hdmi = false", "hdmi: there is no such key. [hdmi] takes enabled, size"),
        (
            "buttons.p1.entre = 9",
            "buttons.p1.entre: there is no such key. Did you mean buttons.p1.enter?",
        ),
        (
            'buttons.left = "BOARD11"',
            "matrix.rows: GPIO17 is used twice: here and by buttons.left. Move",
        ),
        ("buttons.left = 2", "GPIO2 is used twice: here and by buttons.left"),
        ('oled1.bus = "spi"\noled1.dc = 14', "is used twice: here and by lamps."),
        ('oled1.bus = "spi"\nlamps.enabled = false', "oled1.dc: an SPI OLED needs its D/C pin."),
        ("oled2.address = 0x3C", "oled2.address: 0x3C on port 1 is used twice"),
        ("matrix.enabled = false", "buttons.p1.1: p1.1 is not mapped. Give it a pin"),
        ("buttons.p1.1 = 9", "buttons.p1.1: this button is in the matrix too."),
        ("keys.left = []", "keys.left: left is not mapped."),
        ('keys.left = "Q"', '"q" is used twice'),
        ('keys.left = "banana"', 'keys.left: "banana" will not do. Write a key'),
        ('encoder.left = "joy9.left"', 'encoder.left: "joy9.left" will not do. Write a key'),
        ("buttons.left = 40", "buttons.left: 40 will not do. Write a GPIO pin"),
        ('buttons.left = "BOARD6"', 'buttons.left: "BOARD6" will not do.'),
        ("buttons.left = true", "buttons.left: true will not do."),
        ("matrix.rows = [9, 14]", "matrix.rows: [9, 14] will not do. Write a list of three"),
        ('oled1.driver = "ssd1327"', 'Write "ssd1306", "sh1106", "ssd1309" or "ssd1315".'),
        ("timings.tumble = nan", "timings.tumble: "),
        ("sound.volume = 2026-01-01", "sound.volume: "),
        ('lamps.order = ["left"]', "lamps.order: left has no lamp."),
        (
            "hdmi.enabled = false\noled1.enabled = false\noled2.enabled = false",
            "every screen is off",
        ),
        ("sound.volume = 1\nSound.Volume = 2", "sound.volume: it is set twice."),
        ("[hdmi]\nsize = 1280x720", "line 2"),
        ("sound.volume = 1".encode("utf-16"), "not UTF-8"),
        pytest.param("#" * 70_000, "over 64 KB", id="huge"),
    ],
)
def test_one_message_names_the_file_the_key_and_the_fix(load, tmp_path, content, message):
    with pytest.raises(KioskError) as caught:
        load(content)
    assert str(caught.value).startswith(f"{tmp_path / 'kiosk.toml'}: ")
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_the_reference_has_every_key():
    reference = (ROOT / "docs" / "config.md").read_text()
    for section, _, name in (key.partition(".") for key in key_types()):
        assert f"[{section}]" in reference
        assert name in list(Control) or f"`{name}`" in reference
