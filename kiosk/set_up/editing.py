"""The changes that set-up makes to a build's config. Each gives a new Build."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import asdict, replace

from kiosk.config.reader import parse_config
from kiosk.config.schema import Oled
from kiosk.config.writer import encoder_sections, with_sections
from kiosk.controls import ARROWS, Control
from kiosk.diagnosis.learn import MOST_JOYSTICKS
from kiosk.hal.encoders.inputs import UNSEATED, Input
from kiosk.set_up.identify import Build

SPARE_KEYS = tuple("qwertyuiopasdfghjklzxcvbnm")


def with_encoder(build: Build, learnt: Mapping[Control, str], ports: Sequence[str]) -> Build:
    """A control that was not learnt keeps its old input if it can, or else gets a spare key."""
    if not learnt and not build.unlearnt:
        return build
    inputs, seated, unlearnt = dict(learnt), list(ports), set()
    others = [control for control in build.config.encoder if control not in learnt]
    for control in others:
        old = _reseated(build.config.encoder[control][0], build.config.joysticks.ports, seated)
        if old and old not in inputs.values() and control not in build.unlearnt:
            inputs[control] = old
        else:
            unlearnt.add(control)
    spare = (key for key in SPARE_KEYS if key not in inputs.values())
    inputs = {c: inputs.get(c) or next(spare) for c in Control if c in build.config.encoder}
    ports = seated if len(unlearnt) < len(others) else ports
    edited = _with(build, encoder_sections(build.config, inputs, ports))
    return edited._replace(unlearnt=frozenset(unlearnt))


def _reseated(name: str, old_ports: Sequence[str], ports: list[str]) -> str | None:
    """An input's name once the joysticks sit as in `ports`, which gains its own if need be."""
    seat, _, button = name.partition(".")
    port = {f"joy{number}": port for number, port in enumerate(old_ports, 1)}.get(seat)
    if port is None:
        return name
    if port not in ports and len(ports) < MOST_JOYSTICKS:
        ports.append(port)
    return f"joy{ports.index(port) + 1}.{button}" if port in ports else None


def with_answers(build: Build, answers: Mapping[Control, Input]) -> Build:
    """Good enough for one menu: the first few presses stand for the encoder's whole layout."""
    if not build.config.encoder:
        return build
    distinct = {heard: control for control, heard in answers.items()}
    ports = list(dict.fromkeys(port for port, _ in distinct if port))[:MOST_JOYSTICKS]
    seats = {port: f"joy{place + 1}" for place, port in enumerate(ports)} | {"": ""}
    named = {
        c: name.replace(UNSEATED, seats[at]) for (at, name), c in distinct.items() if at in seats
    }
    return with_encoder(build, named, ports)


def lacks_menu_buttons(build: Build, seen_as: Mapping[Control, Control]) -> bool:
    """Whether SELECT, or both arrows, were not learnt or were learnt on another button."""

    def lacking(control: Control) -> bool:
        mistaken = seen_as.get(control, control) is not control
        return control in build.unlearnt or (mistaken and control in build.config.encoder)

    return lacking(Control.SELECT) or all(map(lacking, ARROWS))


def with_both_oleds(build: Build) -> Build:
    """Add the second OLED to a build that has one on I²C, in case it has been fitted since."""
    both = _oleds(build)
    can_look = build.config.oleds and all(oled.bus == "i2c" for oled in both.values())
    distinct = len({(oled.port, oled.address) for oled in both.values()}) == len(both)
    return with_only(build, both) if can_look and distinct else build


def with_only(build: Build, names: Collection[str]) -> Build:
    oleds = {name: replace(oled, enabled=name in names) for name, oled in _oleds(build).items()}
    return _with_oleds(build, oleds)


def with_other_driver(build: Build) -> Build:
    """The SSD1306, SSD1309 and SSD1315 take the same commands, and the SH1106 others."""
    oleds = {
        name: replace(oled, driver="ssd1306" if oled.driver == "sh1106" else "sh1106")
        for name, oled in build.config.oleds.items()
    }
    return _with_oleds(build, oleds)


def _oleds(build: Build) -> dict[str, Oled]:
    return {"oled1": build.config.oled1, "oled2": build.config.oled2}


def _with_oleds(build: Build, oleds: Mapping[str, Oled]) -> Build:
    sections = {
        name: {key: value for key, value in asdict(oled).items() if value is not None}
        for name, oled in oleds.items()
        if oled != _oleds(build)[name]
    }
    return _with(build, sections) if sections else build


def _with(build: Build, sections: Mapping[str, Mapping[str, object]]) -> Build:
    text = with_sections(build.text, sections)
    return build._replace(text=text, config=parse_config(text, build.name))
