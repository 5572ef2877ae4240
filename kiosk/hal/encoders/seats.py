"""Which joystick is joy1, which joy2, and so on."""

from collections import Counter
from collections.abc import Sequence

from kiosk.hal.encoders.device import Device


class Seats:
    """Decides which joystick is joy1, which joy2, and so on.

    Joysticks sit in the order of their USB ports. Once all are there, each seat keeps its port.

    So one that drops out finds its seat waiting. Meanwhile one from another port may stand in.
    """

    def __init__(self, count: int, ports: Sequence[str] = ()) -> None:
        self._names = [f"joy{number + 1}" for number in range(count)]
        self._ports = dict(zip(self._names, ports, strict=False))
        self._last_deal: dict[Device, str] = {}

    def deal(self, devices: Sequence[Device]) -> dict[Device, str]:
        """Give each joystick its name. `devices` are in the order in which the kernel made them."""
        joysticks = by_port(devices)
        seated = {joysticks[port]: seat for seat, port in self._ports.items() if port in joysticks}
        # Many keyboards list a joystick too, which nobody plays on. Those go to the back.
        keyboards = {_socket(device) for device in devices if device.is_keyboard}
        doubtful = {device for device in joysticks.values() if _socket(device) in keyboards}
        waiting = [joysticks[port] for port in sorted(joysticks) if joysticks[port] not in seated]
        standing_in = self._last_deal if self._ports else {}
        waiting.sort(key=lambda device: (device in doubtful, device not in standing_in))
        free = [seat for seat in self._names if seat not in seated.values()]
        seated |= zip(waiting, free, strict=False)

        # Two or more that are all keyboards as well must be the encoders after all.
        trusted = doubtful.isdisjoint(seated) or (len(seated) > 1 and doubtful >= seated.keys())
        if len(seated) == len(self._names) and trusted:
            found = {seated[device]: port for port, device in joysticks.items() if device in seated}
            self._ports = found | self._ports
        self._last_deal = seated
        return seated


def by_port(devices: Sequence[Device]) -> dict[str, Device]:
    """The joysticks. Where one board is two of them on one port, the second has "#2" added."""
    seen, joysticks = Counter[str](), {}
    for device in (device for device in devices if device.is_joystick):
        seen[device.port] += 1
        suffix = f"#{seen[device.port]}" if seen[device.port] > 1 else ""
        joysticks[device.port + suffix] = device
    return joysticks


def _socket(device: Device) -> str:
    return device.port.partition("/input")[0]
