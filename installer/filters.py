"""config.txt's conditional filters, such as [pi4], and whether each holds on this Pi."""

import re
from dataclasses import dataclass

#: The model filters that each board sees, by the type in its revision code.
MODEL_FILTERS = {
    **dict.fromkeys((0x00, 0x01, 0x02, 0x03), ("pi1",)),
    0x04: ("pi2",),
    0x06: ("pi1", "cm1"),
    0x08: ("pi3",),
    0x09: ("pi0",),
    0x0A: ("pi3", "cm3"),
    0x0C: ("pi0", "pi0w"),
    **dict.fromkeys((0x0D, 0x0E), ("pi3", "pi3+")),
    0x10: ("pi3", "pi3+", "cm3+"),
    0x11: ("pi4",),
    0x12: ("pi0", "pi0w", "pi02"),
    0x13: ("pi4", "pi400"),
    0x14: ("pi4", "cm4"),
    0x15: ("pi4", "cm4s"),
    0x17: ("pi5",),
    **dict.fromkeys((0x18, 0x1A), ("pi5", "cm5")),
    0x19: ("pi5", "pi500"),
}
NEW_STYLE_REVISION = 1 << 23


@dataclass(frozen=True)
class Board:
    """A field is None where it is not known, as in an image made on another computer."""

    type: int | None = None
    serial: int | None = None

    @classmethod
    def from_cpuinfo(cls, cpuinfo: str) -> "Board":
        fields = dict(re.findall(r"(?m)^(Revision|Serial)\s*: ([0-9a-f]+)$", cpuinfo))
        revision = int(fields.get("Revision", "0"), 16)
        return cls(
            type=revision >> 4 & 0xFF if revision & NEW_STYLE_REVISION else None,
            serial=int(fields["Serial"][-8:], 16) if "Serial" in fields else None,
        )

    def sees(self, model_filter: str) -> bool | None:
        return model_filter in MODEL_FILTERS[self.type] if self.type in MODEL_FILTERS else None

    def judge(self, name: str) -> tuple[str, bool | None]:
        """A filter's kind, and whether it holds: None if only the firmware, at boot, can tell."""
        if name == "none":
            return "none", False
        if re.fullmatch(r"(pi|cm)\d\w*\+?", name):
            return "model", self.sees(name)
        if match := re.fullmatch(r"board-type=(0x[0-9a-fA-F]+|[1-9]\d?)", name):
            return "model", None if self.type is None else self.type == int(match[1], 0)
        if re.fullmatch(r"0x[0-9a-fA-F]+", name):
            return "serial", None if self.serial is None else self.serial == int(name, 16)
        return "other", None
