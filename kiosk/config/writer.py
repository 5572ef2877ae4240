"""Rewriting some sections of a config. The rest of it stays, comments and all."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path

import tomlkit

from kiosk.config.reader import LIMIT_KB, parse_config
from kiosk.config.schema import Config
from kiosk.config.text_files import read_text
from kiosk.controls import Control
from kiosk.targets import write_target


def encoder_sections(
    config: Config, inputs: Mapping[Control, str], ports: Sequence[str]
) -> Mapping[str, Mapping[str, object]]:
    """The sections that put these controls on an encoder, in a config that now means `config`."""
    sections: dict[str, Mapping[str, object]] = {
        "encoder": {str(control): name for control, name in inputs.items()},
        "joysticks": {"ports": list(ports)} if ports else {},
    }
    if inputs.keys() & config.buttons.keys():
        staying = {c: pin for c, pin in config.buttons.items() if c not in inputs}
        sections["buttons"] = {str(control): int(pin) for control, pin in staying.items()}
    if config.matrix.enabled and inputs.keys() >= config.matrix.crossings.keys():
        sections["matrix"] = {"enabled": False}
    return sections


def write_encoder(
    path: Path, config: Config, inputs: Mapping[Control, str], ports: Sequence[str]
) -> Path | None:
    """Write the encoder inputs that have been learnt into the config file.

    `config` is what the file means now. Returns where the old file, if any, was kept.
    """
    before = read_text(path, LIMIT_KB) if path.exists() else ""
    parse_config(after := with_sections(before, encoder_sections(config, inputs, ports)), path)
    return write_target(
        path,
        after.encode(),
        "a config",
        is_ours=lambda old: True,  # `config` has been read from it
        keep_old=lambda old: True,
        kept_as=".old-",
        private=False,  # the service reads it as another user
    )


def with_sections(text: str, sections: Mapping[str, Mapping[str, object]]) -> str:
    """A config's text, with each of these sections in place of its own."""
    unplaced = {name: _section(name, keys) for name, keys in sections.items()}
    parts = []
    for key, item in tomlkit.parse(text.replace("\xa0", " ")).body:
        part = tomlkit.document()
        part.append(key, item)
        # The reader takes "ENCODER" and "encoder.left" for that section too.
        name = key.key.strip().lower().partition(".")[0] if key else ""
        if name not in sections:
            parts.append(part.as_string())
        elif part.as_string().lstrip().startswith("["):
            # TOML counts the comments above the next section as this one's last lines.
            lines = reversed(part.as_string().splitlines(keepends=True))
            comments = takewhile(lambda line: line.strip()[:1] in "#", lines)
            parts += [unplaced.pop(name, ""), *reversed(list(comments))]
    return "\n".join(filter(None, ["".join(parts), *unplaced.values()]))


def _section(name: str, keys: Mapping[str, object]) -> str:
    lines = "".join(f"{key} = {tomlkit.item(value).as_string()}\n" for key, value in keys.items())
    return f"[{name}]\n{lines}" if lines else ""
