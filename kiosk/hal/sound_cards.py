"""ALSA's sound cards, and which of them a cabinet should play on."""

import os
import re
from collections import Counter
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from kiosk.hal.connectors import connected_outputs, has_speakers
from kiosk.hal.programs import output_of

# " 1 [Device         ]: USB-Audio - USB Audio Device"
CARD_LISTING = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.M)
# "01-00: USB Audio : USB Audio : playback 1 : capture 1"
PLAYBACK = re.compile(r"^(\d+)-(\d+): .*? : (.*?) : playback", re.M)
#: vc4hdmi0 and vc4hdmi1, or vc4hdmi on a Pi with one port.
HDMI_CARD = re.compile(r"vc4hdmi(\d?)")
# "Simple mixer control 'Speaker',0", and then a line of what it can do.
LEVEL = re.compile(r"^Simple mixer control ('.*',\d+)\n *Capabilities:.* pvolume", re.M)
#: The mixer controls of inputs, which would play a microphone through the speakers.
AN_INPUT = re.compile("mic|line|aux|capture|sidetone|loopback|monitor", re.I)


class Output(NamedTuple):
    """Somewhere that sound can be played."""

    #: What it is called in the config and the log.
    name: str
    #: Its name to ALSA. Without one, SDL is left to find the config's `device`.
    alsa: str = ""
    #: Where the kernel says how its streams stand.
    streams: Path | None = None
    #: A USB adapter's card, whose own volume has to be turned up.
    adapter: str = ""

    def turn_up(self) -> None:
        """ALSA starts an adapter that it has not met at −20 dB. The cabinet has its own volume."""
        if not self.adapter:
            return
        with suppress(OSError):  # it is udev that turns it down, so let that finish
            output_of("udevadm", "settle", "--timeout=2")
        amixer = "amixer", "-c", self.adapter
        with suppress(OSError):
            for level in filterfalse(AN_INPUT.search, LEVEL.findall(output_of(*amixer))):
                output_of(*amixer, "sset", level, "playback", "100%", "unmute")

    @property
    def is_playing(self) -> bool | None:
        """Whether the kernel is taking sound for it, from anybody; None if it will not say."""
        try:
            states = [s.read_text() for s in self.streams.glob("*/status")] if self.streams else []
        except OSError:
            return False
        return any("RUNNING" in state for state in states) if states else None


class SoundCard(NamedTuple):
    """A sound card that ALSA lists, and its output."""

    output: Output
    id: str
    driver: str
    title: str

    def answers_to(self, name: str) -> bool:
        names = self.output.name, self.id, self.title
        return name.casefold().split() in [known.casefold().split() for known in names]

    @property
    def connector(self) -> str | None:
        found = HDMI_CARD.fullmatch(self.id)
        return f"HDMI-A-{int(found[1] or 0) + 1}" if found else None


def sound_cards(root: Path = Path("/")) -> list[SoundCard]:
    """The cards that can play, and that this user may open: udev takes a moment to allow it."""
    asound = root / "proc/asound"
    try:
        listing, pcms = ((asound / name).read_text(errors="replace") for name in ("cards", "pcm"))
    except OSError:
        return []
    facts = {int(number): rest for number, *rest in CARD_LISTING.findall(listing)}
    cards, seen = [], Counter[str]()
    for number, device, stream in ((int(n), int(d), s) for n, d, s in PLAYBACK.findall(pcms)):
        nodes = (f"dev/snd/pcmC{number}D{device}p", f"dev/snd/controlC{number}")
        if number not in facts or not all(os.access(root / node, os.W_OK) for node in nodes):
            continue
        card, driver, title = facts[number]
        # SDL's name for it, so that one taken from any SDL program will do.
        name = f"{title}, {stream}"
        seen[name] += 1
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        # SDL would open the bare hw: device, and a Pi's HDMI takes nothing but IEC958 frames.
        alsa = f"plughw:CARD={card},DEV={device}" if device else f"sysdefault:CARD={card}"
        streams = asound / f"card{number}/pcm{device}p"
        adapter = card if driver == "USB-Audio" else ""
        cards.append(SoundCard(Output(name, alsa, streams, adapter), card, driver, title))
    return cards


def best_outputs(device: str, root: Path = Path("/")) -> list[Output]:
    """Those that `device` names or, with no name: USB, the screen in use, a HAT, the jack."""
    if device.strip().casefold() == "default":
        return [Output("ALSA's default", "default")]
    cards = sound_cards(root)
    if device.strip():
        return [card.output for card in cards if card.answers_to(device)]
    drm = root / "sys/class/drm"
    screens = connected_outputs(drm)
    # The card of a screen with no speakers may open all the same.
    mute = [screen for screen in screens if not has_speakers(screen, drm)]
    heard = [card for card in cards if card.connector in (None, *screens)]
    heard.sort(key=lambda c: (c.driver != "USB-Audio", not c.connector, c.id == "Headphones"))
    return [card.output for card in sorted(heard, key=lambda card: card.connector in mute)]
