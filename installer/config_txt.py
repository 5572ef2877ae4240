"""config.txt, read by the rules in Raspberry Pi's documentation of the firmware."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from installer.filters import Board

#: The firmware ignores the rest of a longer line.
LINE_LIMIT = 98
ALIASES = {
    "device_tree_param": "dtparam",
    "device_tree_overlay": "dtoverlay",
    "dtparam=i2c": "dtparam=i2c_arm",
    "dtparam=i2c1": "dtparam=i2c_arm",
    "dtparam=i2c_baudrate": "dtparam=i2c_arm_baudrate",
    "dtparam=i2c1_baudrate": "dtparam=i2c_arm_baudrate",
}


@dataclass(frozen=True)
class Setting:
    #: Such as "enable_uart", "dtparam=spi" or "dtoverlay".
    name: str
    value: str
    file: Path
    #: False under a filter that may or may not hold, such as [gpio4=1].
    certain: bool


class ConfigTxt:
    def __init__(self, path: Path, board: Board) -> None:
        self.board = board
        self._folder = path.parent
        #: Filters of one kind replace each other, and those of different kinds must all hold.
        self._filters: dict[str, bool | None] = {}
        self._settings = list(self._read(path, included_by=(), certain=True))

    def values(self, name: str) -> set[str | None]:
        """Each value that a setting may have at boot, with None for unset. The last one wins."""
        possible: set[str | None] = {None}
        for setting in self._settings:
            if setting.name == name:
                possible = {setting.value} if setting.certain else possible | {setting.value}
        return possible

    def overlays(self, *prefixes: str) -> list[Setting]:
        """The overlays that may be loaded, of those whose names begin so."""
        return [s for s in self._settings if s.name == "dtoverlay" and s.value.startswith(prefixes)]

    def _read(self, file: Path, included_by: tuple[Path, ...], certain: bool) -> Iterator[Setting]:
        if not file.is_file() or file.resolve() in included_by:
            return
        for whole_line in file.read_text(encoding="latin-1").split("\n"):
            line = whole_line[:LINE_LIMIT].strip()
            sure = certain and all(self._filters.values())
            if header := re.match(r"\[(.*?)\]", line):
                self._filter(header[1])
            elif line.startswith("#") or False in self._filters.values():
                continue
            elif include := re.fullmatch(r"include\s+/?(.+)", line):
                yield from self._read(
                    self._folder / include[1], (*included_by, file.resolve()), sure
                )
            else:
                yield from (Setting(name, value, file, sure) for name, value in _assignments(line))

    def _filter(self, name: str) -> None:
        if name == "all":
            self._filters.clear()
        else:
            kind, holds = self.board.judge(name)
            self._filters[kind] = holds


def _assignments(line: str) -> Iterator[tuple[str, str]]:
    name, _, value = line.partition("=")
    name = ALIASES.get(name, name)
    if name != "dtparam":
        yield name, value
        return
    for parameter in value.split(","):
        key, equals, state = parameter.partition("=")
        name = f"dtparam={key}"
        yield ALIASES.get(name, name), state if equals else "on"
