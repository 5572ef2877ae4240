"""A model of the desk build's lamp boards, as their firmware takes commands from the I²C bus."""

from collections.abc import Callable, Sequence

from kiosk.config.schema import Lamps
from kiosk.controls import Control

#: The socket that each of the chip's pins lights, from Adafruit's drawing of the board.
SOCKETS = {12: 1, 13: 2, 0: 3, 1: 4}


class LampBoard:
    """A model of one board of four lamps."""

    def __init__(self) -> None:
        self.plug(True)

    def plug(self, plugged: bool) -> None:
        """Power comes or goes. Its transistors then float, so any lamp may be on until told."""
        self.plugged = plugged
        #: Each socket's brightness, out of 255.
        self.levels = dict.fromkeys(SOCKETS.values(), 255 * plugged)

    def receive(self, message: Sequence[int]) -> None:
        match message:
            case [0x08, 0x01, pin, high_byte, _] if pin in SOCKETS:
                self.levels[SOCKETS[pin]] = high_byte


class LampBoards:
    """A chain of them, with the lamps plugged in as `wiring` says."""

    def __init__(self, wiring: Lamps) -> None:
        self.at = {address: LampBoard() for address in wiring.boards}
        sockets = ((address, socket) for address in self.at for socket in SOCKETS.values())
        #: The lamp in each (address, socket).
        self.lamps = dict(zip(sockets, wiring.order, strict=False))

    def plug(self, number: int, plugged: bool) -> None:
        """Boards are counted from 1."""
        list(self.at.values())[number - 1].plug(plugged)

    @property
    def lit(self) -> frozenset[Control]:
        return frozenset(
            lamp
            for (address, socket), lamp in self.lamps.items()
            if lamp and self.at[address].levels[socket]
        )


class WriterAtOnce:
    """Stands in for the lamps' thread. Its writing takes no virtual time."""

    def __init__(self, write: Callable[[bool], None]) -> None:
        self._write = write

    def ask(self) -> None:
        self._write(False)

    def close(self) -> None:
        pass
