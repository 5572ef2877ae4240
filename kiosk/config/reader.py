"""A config file becomes a Config, or one message with the file, the key and the fix."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args, get_origin

import msgspec

from kiosk.config.names import decode_name
from kiosk.config.schema import CONTROL_MAPS, Config
from kiosk.config.text_files import read_text
from kiosk.config.wiring import problems
from kiosk.controls import Control
from kiosk.errors import KioskError

LIMIT_KB = 64
# A sound card's name is the one value whose letter case matters.
_VERBATIM = {"sound.device"}
# tomllib's memory grows with the square of a key's dots, and Python will not print a huge number.
_ENDLESS = {
    "a key with over 100 dots": re.compile(r"(?:\.[^.\n]++){101}"),
    "a number with over 100 digits": re.compile(r"\b\d\w{100}"),
}
_LONGEST_ECHO = 80
#: OLED modules are often printed with their address shifted left by a bit.
_EIGHT_BIT_ADDRESSES = (0x78, 0x7A)


class _BadKey(Exception):
    """Carries (key, cause and fix) up to where the file's name is known."""


def load_config(path: Path | str | None = None) -> Config:
    """Read a config file. What it leaves out, or everything if there is no path, is the default."""
    if path is None:
        return Config()
    return parse_config(read_text(Path(path), LIMIT_KB), path)


def parse_config(text: str, path: Path | str) -> Config:
    """The config that a file's text gives. `path` is only for a message about a mistake."""
    with _naming(path):
        config = _overlay(Config(), _parse(text))
        for problem in problems(config):
            raise _BadKey(*problem)
    return config


def settings_in(text: str, path: Path | str) -> dict[str, dict[str, Any]]:
    """Only what a file's text sets, by section. Each is checked, but not against the others."""
    sections: dict[str, dict[str, Any]] = {}
    with _naming(path):
        _overlay(Config(), document := _parse(text))
        for key, value in _flatten(document):
            section, _, name = key.partition(".")
            sections.setdefault(section, {})[name] = value
    return sections


@contextmanager
def _naming(path: Path | str) -> Iterator[None]:
    try:
        yield
    except _BadKey as bad:
        raise KioskError(": ".join((str(path), *bad.args))) from None
    except RecursionError:
        raise KioskError(f"{path}: it is nested too deeply. Write key = value.") from None


def salvage_config(path: Path | None) -> Config:
    """Save what is usable of a faulty config, so that a screen can report the fault.

    The result is the defaults, and each key that is valid by itself.
    """
    sound = {}
    with suppress(_BadKey, KioskError):
        for key, value in _flatten(_parse(read_text(path, LIMIT_KB)) if path else {}):
            with suppress(_BadKey):
                _overlay(Config(), {key: value})
                sound[key] = value
    return _overlay(Config(), sound)


def key_types() -> dict[str, Any]:
    """Every dotted key that a file may have → its annotated type."""
    types: dict[str, Any] = {}
    for section in msgspec.structs.fields(Config):
        if section.name in CONTROL_MAPS:
            keys = dict.fromkeys(map(str, Control), CONTROL_MAPS[section.name])
        else:
            keys = {key.name: key.type for key in msgspec.structs.fields(section.type)}
        types |= {f"{section.name}.{key}": kind for key, kind in keys.items()}
    return types


def _parse(text: str) -> dict[str, Any]:
    # No-break spaces come with lines pasted from a web page.
    text = text.replace("\xa0", " ")
    for number, line in enumerate(text.split("\n"), 1):
        for what, pattern in _ENDLESS.items():
            if not line.lstrip().startswith("#") and pattern.search(line):
                raise _BadKey(f"line {number} has {what}. Check that it is the right file.")
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        fix = (
            "Save it as plain text, and write each setting once, as key = value, "
            'with text in straight "quotes" and true or false in small letters.'
        )
        raise _BadKey(f"it is not valid TOML: {error}. {fix}") from None


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        key = prefix + name.strip().lower()
        if not isinstance(value, dict):
            yield key, value
            continue
        if not value and not prefix and key not in Config.__struct_fields__:
            raise _unknown(key, Config.__struct_fields__)
        yield from _flatten(value, f"{key}.")


def _overlay(defaults: Config, document: dict[str, Any]) -> Config:
    types = key_types()
    given: dict[str, dict[str, Any]] = {section: {} for section in Config.__struct_fields__}
    for key, written in _flatten(document):
        if key not in types:
            raise _unknown(key, types)
        section, _, name = key.partition(".")
        if name in given[section]:
            raise _BadKey(key, "it is set twice. Keep one.")
        given[section][name] = _convert(key, written, types[key])

    sections = {}
    for section, values in given.items():
        default = getattr(defaults, section)
        if section not in CONTROL_MAPS:
            sections[section] = msgspec.structs.replace(default, **values)
            continue
        # A control that has moved to the encoder gives up its default pin.
        moved = given["encoder"] if section == "buttons" else {}
        kept = {control: value for control, value in default.items() if control not in moved}
        sections[section] = kept | {Control(name): value for name, value in values.items()}
    return Config(**sections)


def _unknown(key: str, known: Collection[str]) -> _BadKey:
    section, _, name = key.partition(".")
    siblings = [k.partition(".")[2] for k in known if k.startswith(f"{section}.")]
    misplaced = [k for k in known if k.partition(".")[2] == (name or key)]
    if close := get_close_matches(name, siblings, n=1):
        fix = f"Did you mean {section}.{close[0]}?"
    elif close := get_close_matches(key, misplaced or known, n=1, cutoff=0 if misplaced else 0.75):
        fix = f"Did you mean {close[0]}?"
    elif siblings:
        fix = f"[{section}] takes {', '.join(siblings)}."
    else:
        fix = f"The sections are {', '.join(Config.__struct_fields__)}."
    return _BadKey(_echo(key), f"there is no such key. {fix}")


def _convert(key: str, written: Any, annotated: Any) -> Any:
    kind, meta = get_args(annotated)
    value = written if key in _VERBATIM else _tidy(written)
    if get_origin(kind) is tuple:
        listed = value if isinstance(value, list) else [value]
        value = [None if item == "" else item for item in listed]
    try:
        return msgspec.convert(value, annotated, strict=False, dec_hook=decode_name)
    except msgspec.ValidationError as error:
        shown = msgspec.json.format(msgspec.json.encode(written).decode(), indent=0)
        fix = f"Write {meta.description}."
        if key.endswith(".address") and type(value) is int and value >= 0:
            shown = f"0x{value:02X}"
            if value in _EIGHT_BIT_ADDRESSES:
                fix = f"That is the 8-bit form printed on the module. Write 0x{value >> 1:02X}."
        hint = error.__cause__ if isinstance(error.__cause__, ValueError) else ""
        raise _BadKey(key, f"{_echo(shown)} will not do. {fix} {hint}".rstrip()) from None


def _echo(written: str) -> str:
    """What was written, cut down to part of one line."""
    line = " ".join(written.splitlines())
    return line if len(line) <= _LONGEST_ECHO else f"{line[:_LONGEST_ECHO]}..."


def _tidy(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word, 16) if re.fullmatch("0x[0-9a-f]{1,2}", word) else word
