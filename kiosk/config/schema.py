"""Every key of the config file: its type, its default, and what to write there.

Each description finishes the sentence "write ...", in error messages and in the reference.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from kiosk.controls import LAMPS, PANELS, Control


class Pin(int):
    """A header pin, held as its BCM number."""


class Key(str):
    """A keyboard key, held as the lower-case end of its pygame constant: "q", "kp_enter".

    A letter that pygame has no constant for, such as "ö", is held as itself.
    """


class KeyPlace(Key):
    """Whichever key is where this one is on a US keyboard. The window's defaults are these."""


class Binding(str):
    """A Key, or a joystick input: "joy1.button3", "joy2.left", "joy1.axis3+"."""


_PIN = 'a GPIO pin, such as 17, "GPIO17" or "BOARD11"'
OnePin = Annotated[Pin, Meta(description=_PIN)]
ThreePins = Annotated[tuple[Pin, Pin, Pin], Meta(description=f"a list of three, each {_PIN}")]
Switch = Annotated[bool, Meta(description="true or false")]
Keys = Annotated[
    tuple[Key, ...], Meta(description='a key or a list of keys, such as "q" or ["space", "kp_1"]')
]
Bindings = Annotated[
    tuple[Binding, ...],
    Meta(
        min_length=1,
        description='a key such as "q", or "joy1.button0", "joy2.left" or "joy1.axis3+"',
    ),
]
Seconds = Annotated[float, Meta(ge=5, le=86_400, description="seconds, from 5 to 86400")]


class Section(Struct, frozen=True, kw_only=True):
    """The base of each [section] of the config file."""


class Matrix(Section, frozen=True):
    """The number buttons: number n is in row (n - 1) // 3 and its panel's column (n - 1) % 3."""

    enabled: Switch = True
    rows: ThreePins = (Pin(17), Pin(27), Pin(22))
    p1_columns: ThreePins = (Pin(5), Pin(6), Pin(13))
    p2_columns: ThreePins = (Pin(16), Pin(20), Pin(21))

    @property
    def crossings(self) -> dict[Control, tuple[Pin, Pin]]:
        """Each number's row pin and column pin."""
        panels = zip(PANELS, (self.p1_columns, self.p2_columns), strict=True)
        return {
            control: (self.rows[(number - 1) // 3], columns[(number - 1) % 3])
            for panel, columns in (panels if self.enabled else ())
            for number, control in panel.numbers.items()
        }


class Joysticks(Section, frozen=True):
    """Which USB port each joystick encoder is plugged into."""

    ports: Annotated[
        tuple[str, ...],
        Meta(max_length=4, description="up to four USB ports, as `kiosk doctor` lists them"),
    ] = ()


LAMPS_ON_A_BOARD = 4


class Lamps(Section, frozen=True):
    """How the lamps are driven.

    Three 74HC595s in a chain, on four pins; or "seesaw" boards of four lamps, on I²C.

    `order` starts at QA of the chip nearest the Pi, or at the first address's socket 1.
    """

    enabled: Switch = True
    driver: Annotated[Literal["74hc595", "seesaw"], Meta(description='"74hc595" or "seesaw"')] = (
        "74hc595"
    )
    data: OnePin = Pin(10)
    clock: OnePin = Pin(11)
    latch: OnePin = Pin(8)
    output_enable: OnePin = Pin(7)
    addresses: Annotated[
        tuple[Annotated[int, Meta(ge=0x3A, le=0x49)], ...],
        Meta(min_length=1, max_length=6, description="up to six I²C addresses, from 0x3A to 0x49"),
    ] = (0x3A, 0x3B, 0x3E, 0x42, 0x3F, 0x43)
    order: Annotated[
        tuple[Control | None, ...],
        Meta(max_length=24, description='up to 24 lamps, such as "p1.1", with "" for a spare'),
    ] = LAMPS

    @property
    def fitted(self) -> list[Control]:
        """The controls that have a lamp."""
        return [lamp for lamp in self.order if lamp and self.enabled]

    @property
    def on_pins(self) -> bool:
        """Whether there are shift registers."""
        return self.enabled and self.driver == "74hc595"

    @property
    def boards(self) -> tuple[int, ...]:
        """The addresses of the boards that are in use."""
        return self.addresses if self.enabled and self.driver == "seesaw" else ()


class Hdmi(Section, frozen=True):
    """The main screen's size, overscan and rotation."""

    enabled: Switch = True
    size: Annotated[
        str,
        Meta(
            pattern=r"^(auto|[1-9]\d{2,3} ?x ?[1-9]\d{2,3})$",
            description='"auto", or pixels such as "1280x720"',
        ),
    ] = "auto"
    overscan: Annotated[
        float, Meta(ge=0, le=10, description="the percentage to leave clear at each edge, 0 to 10")
    ] = 0
    rotate: Annotated[
        Literal[0, 90, 180, 270], Meta(description="degrees clockwise: 0, 90, 180 or 270")
    ] = 0

    @property
    def pixels(self) -> tuple[int, int] | None:
        width, _, height = self.size.partition("x")
        return (int(width), int(height)) if height else None


class Oled(Section, frozen=True):
    """One OLED: its controller chip, and the bus that reaches it."""

    enabled: Switch = True
    driver: Annotated[
        Literal["ssd1306", "sh1106", "ssd1309", "ssd1315"],
        Meta(description='"ssd1306", "sh1106", "ssd1309" or "ssd1315"'),
    ] = "ssd1306"
    bus: Annotated[Literal["i2c", "spi"], Meta(description='"i2c" or "spi"')] = "i2c"
    port: Annotated[
        int, Meta(ge=0, le=99, description="1 for the header, or the N of /dev/i2c-N")
    ] = 1
    address: Annotated[
        int, Meta(ge=0x08, le=0x77, description="an I²C address, usually 0x3C or 0x3D")
    ] = 0x3C
    chip_select: Annotated[Literal[0, 1], Meta(description="0 for SPI's CE0, or 1 for CE1")] = 0
    dc: Annotated[Pin | None, Meta(description=_PIN)] = None
    reset: Annotated[Pin | None, Meta(description=_PIN)] = None
    rotate: Annotated[Literal[0, 180], Meta(description="degrees: 0 or 180")] = 0


class Sound(Section, frozen=True):
    """Whether there is sound, how loud it starts, and which device plays it."""

    enabled: Switch = True
    volume: Annotated[
        int, Meta(ge=0, le=100, description="the operator's top volume, in percent: 0 to 100")
    ] = 100
    device: Annotated[
        str, Meta(description='a name that `kiosk doctor` lists, or "" to let the cabinet choose')
    ] = ""


class Timings(Section, frozen=True):
    """How long the cabinet waits for things, from a bouncing switch to attract mode."""

    bounce_ms: Annotated[
        float, Meta(ge=1, le=50, description="the longest bounce in milliseconds, from 1 to 50")
    ] = 10
    spike_ms: Annotated[
        float, Meta(ge=0, le=20, description="the longest noise in milliseconds, from 0 to 20")
    ] = 2
    tumble: Annotated[float, Meta(ge=0.5, le=5, description="seconds, from 0.5 to 5")] = 0.9
    prompt_after: Seconds = 6
    attract_after: Seconds = 60
    sleep_after: Seconds = 600
    abandon_after: Seconds = 180
    initials_timeout: Seconds = 45
    operator_timeout: Seconds = 60


DEFAULT_BUTTONS = {
    Control.P1_ENTER: Pin(19),
    Control.P1_ROLL: Pin(26),
    Control.P2_ENTER: Pin(12),
    Control.P2_ROLL: Pin(25),
    Control.LEFT: Pin(23),
    Control.RIGHT: Pin(24),
    Control.SELECT: Pin(18),
    Control.RESET: Pin(4),
}

# Each player has a block of letters shaped like the panel, and a set of digits as well.
_LEGENDS = (
    "q|1 w|2 e|3 a|4 s|5 d|6 z|7 x|8 c|9 r f|return "
    "u|kp_1 i|kp_2 o|kp_3 j|kp_4 k|kp_5 l|kp_6 m|kp_7 comma|kp_8 period|kp_9 "
    "p|kp_0 semicolon|kp_enter "
    "left right space"
)
# RESET, which is the last control, needs none: the window has its own way to the operator's menu.
DEFAULT_KEYS: dict[Control, tuple[Key, ...]] = {
    control: tuple(map(KeyPlace, names.split("|")))
    for control, names in zip(Control, _LEGENDS.split(), strict=False)
} | {Control.RESET: ()}

#: The sections whose keys are control names, and the type of their values.
CONTROL_MAPS: dict[str, object] = {"buttons": OnePin, "encoder": Bindings, "keys": Keys}


class Config(Section, frozen=True):
    """A whole cabinet.

    `buttons` are the controls on pins of their own, `encoder` those on a USB encoder, and `keys`
    the keyboard of the desktop window.
    """

    buttons: dict[Control, Pin] = field(default_factory=DEFAULT_BUTTONS.copy)
    matrix: Matrix = Matrix()
    encoder: dict[Control, tuple[Binding, ...]] = field(default_factory=dict)
    joysticks: Joysticks = Joysticks()
    lamps: Lamps = Lamps()
    hdmi: Hdmi = Hdmi()
    oled1: Oled = Oled()
    oled2: Oled = Oled(address=0x3D, chip_select=1)
    sound: Sound = Sound()
    timings: Timings = Timings()
    keys: dict[Control, tuple[Key, ...]] = field(default_factory=DEFAULT_KEYS.copy)

    @property
    def oleds(self) -> dict[str, Oled]:
        """The OLEDs in use, by section name."""
        both = {"oled1": self.oled1, "oled2": self.oled2}
        return {name: oled for name, oled in both.items() if oled.enabled}
