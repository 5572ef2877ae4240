"""Which card the sound comes from, and following one that goes and returns."""

from contextlib import closing
from threading import Event

import pygame
import pytest

from kiosk.config.schema import Sound
from kiosk.hal import speaker
from kiosk.hal.sound_cards import Output, best_outputs
from kiosk.hal.speaker import MixerSpeaker
from kiosk.sound.bank import Clips
from kiosk.sound.cues import Cue, Music
from tests.playing import eventually

#: Id → driver, title, and its stream's line in /proc/asound/pcm.
CARDS = {
    "Headphones": ("bcm2835_headpho", "bcm2835 Headphones", "x : bcm2835 Headphones : playback 8"),
    "vc4hdmi": ("vc4-hdmi", "vc4-hdmi", "x : MAI PCM i2s-hifi-0 : playback 1"),
    "vc4hdmi0": ("vc4-hdmi", "vc4-hdmi-0", "x : MAI PCM i2s-hifi-0 : playback 1"),
    "vc4hdmi1": ("vc4-hdmi", "vc4-hdmi-1", "x : MAI PCM i2s-hifi-0 : playback 1"),
    "Device": ("USB-Audio", "USB Audio Device", "x : USB Audio : playback 1 : capture 1"),
    "Device_1": ("USB-Audio", "USB Audio Device", "x : USB Audio : playback 1"),
    "Webcam": ("USB-Audio", "Webcam", "x : USB Audio : capture 1"),
    "hat": ("RPi-simple", "snd_rpi_hifiberry_dac", "x : HifiBerry DAC : playback 1"),
}
PI_4 = "Headphones vc4hdmi0 vc4hdmi1"


def chosen(root, cards, screen, device=""):
    files = {"proc/asound/cards": "", "proc/asound/pcm": ""}
    for number, card in enumerate(cards.split()):
        driver, title, stream = CARDS[card]
        files["proc/asound/cards"] += f"{number:2} [{card:15}]: {driver} - {title}\n    {title}\n"
        files["proc/asound/pcm"] += f"{number:02}-00: {stream}\n"
        files |= {f"dev/snd/controlC{number}": "", f"dev/snd/pcmC{number}D0p": ""}
    for port in (1, 2):
        status = "connected" if port == screen else "disconnected"
        files[f"sys/class/drm/card1-HDMI-A-{port}/status"] = status
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return " ".join(o.alsa.removeprefix("sysdefault:CARD=") for o in best_outputs(device, root))


@pytest.mark.parametrize(
    ("cards", "screen", "order"),
    [
        (PI_4, 1, "vc4hdmi0 Headphones"),
        (PI_4, 2, "vc4hdmi1 Headphones"),
        (PI_4, None, "Headphones"),
        (f"{PI_4} Webcam Device", 1, "Device vc4hdmi0 Headphones"),
        (f"{PI_4} hat", None, "hat Headphones"),
        ("Headphones vc4hdmi", 1, "vc4hdmi Headphones"),
        ("vc4hdmi0 vc4hdmi1", None, ""),
    ],
)
def test_usb_then_the_screen_in_use_then_the_jack(tmp_path, cards, screen, order):
    assert chosen(tmp_path, cards, screen) == order


@pytest.mark.parametrize(
    ("extension", "first"),
    [(b"", "Headphones"), (b"\2\3\x20\x31", "Headphones"), (b"\2\3\x20\x71", "vc4hdmi0")],
)
def test_a_screen_that_says_it_has_no_speakers_comes_after_the_jack(tmp_path, extension, first):
    chosen(tmp_path, PI_4, 1)
    edid = bytes(128) + (extension and extension.ljust(128, b"\0"))
    (tmp_path / "sys/class/drm/card1-HDMI-A-1/edid").write_bytes(edid)
    assert chosen(tmp_path, PI_4, 1).split()[0] == first


@pytest.mark.parametrize(
    ("device", "card"),
    [
        ("vc4-hdmi-1, MAI PCM i2s-hifi-0", "vc4hdmi1"),
        ("bcm2835 Headphones, bcm2835 Headphones", "Headphones"),
        ("USB Audio Device, USB Audio (2)", "Device_1"),
        (" usb audio device,  usb audio", "Device"),
        ("headphones", "Headphones"),
        ("Default", "default"),
        ("typo", ""),
    ],
)
def test_a_device_is_named_as_sdl_lists_it_or_by_its_card(tmp_path, device, card):
    assert chosen(tmp_path, f"{PI_4} Device Device_1", 1, device) == card


class Cards:
    def __init__(self, tmp_path):
        self.plugged, self.broken, self.opened = [], set(), []
        self._root = tmp_path

    def outputs(self, device):
        return [
            Output(name, name, self._root / name) for name in self.plugged if device in ("", name)
        ]

    def set_state(self, name, state):
        (self._root / name / "sub0").mkdir(parents=True, exist_ok=True)
        (self._root / name / "sub0/status").write_text(state)

    def open(self, config, rate, alsa):
        if alsa in self.broken:
            raise pygame.error("it will not open")
        pygame.mixer.init(rate)
        self.set_state(alsa, "state: RUNNING")
        self.opened.append(alsa)

    def come_to(self, *opened):
        return eventually(lambda: self.opened == list(opened))


@pytest.fixture
def cards(tmp_path, monkeypatch):
    cards = Cards(tmp_path)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(speaker, "open_mixer", cards.open)
    monkeypatch.setattr(speaker, "LOOK_EVERY", 0.02)
    monkeypatch.setattr(speaker, "FIRST_RETRY", 0.05)
    with closing(MixerSpeaker(Sound(), Clips(), cards.outputs)) as cards.speaker:
        yield cards
    assert not pygame.mixer.get_init()


def test_sound_follows_a_card_that_comes_goes_and_returns(cards):
    cards.speaker.play(Cue.CHOOSE, 1)
    for step, plugged in enumerate((["jack"], ["usb", "jack"], ["jack"], ["usb", "jack"]), 1):
        cards.plugged = plugged
        assert cards.come_to(*["jack", "usb", "jack", "usb"][:step])


def test_the_operators_choice_comes_first_while_it_is_there(cards):
    cards.plugged = ["usb", "jack"]
    cards.speaker.prefer("jack")
    cards.speaker.play(Cue.CHOOSE, 1)
    for step, plugged in enumerate((["usb", "jack"], ["usb"], ["usb", "jack"]), 1):
        cards.plugged = plugged
        assert cards.come_to(*["jack", "usb", "jack"][:step])
    cards.speaker.prefer("")
    assert cards.come_to("jack", "usb", "jack", "usb")


def test_a_card_that_dropped_out_between_two_looks_is_opened_again(cards):
    cards.plugged = ["hdmi"]
    cards.speaker.play(Cue.CHOOSE, 1)
    assert cards.come_to("hdmi")
    cards.set_state("hdmi", "closed")
    assert cards.come_to("hdmi", "hdmi")


def test_a_screen_that_offers_no_sound_gives_way_to_the_jack_until_it_does(cards):
    cards.plugged, cards.broken = ["hdmi", "jack"], {"hdmi"}
    cards.speaker.play(Cue.CHOOSE, 1)
    assert eventually(lambda: "jack" in cards.opened)
    cards.broken = set()
    assert eventually(lambda: cards.opened[-1] == "hdmi")


def music_is_playing():
    return pygame.mixer.get_init() and pygame.mixer.music.get_busy()


def test_music_starts_when_a_card_comes_and_again_when_it_returns(cards):
    cards.speaker.loop(Music.TITLE, 1)
    for _ in range(2):
        cards.plugged = ["usb"]
        assert eventually(music_is_playing)
        cards.plugged = []
        assert eventually(lambda: not pygame.mixer.get_init())


def test_at_rest_the_music_is_forgotten(cards):
    cards.plugged = ["jack"]
    cards.speaker.loop(Music.TITLE, 1)
    assert eventually(music_is_playing)
    cards.speaker.rest()
    cards.speaker.play(Cue.BELL, 1)
    assert cards.come_to("jack", "jack")
    assert eventually(pygame.mixer.get_busy) and eventually(lambda: not pygame.mixer.get_busy())
    assert not music_is_playing()


def test_asking_for_silence_opens_no_card(cards):
    cards.plugged = ["jack"]
    cards.speaker.loop(None, 1)
    cards.speaker.hush()
    cards.speaker.rest()
    cards.speaker.play(Cue.BELL, 1)
    assert eventually(lambda: pygame.mixer.get_init() and pygame.mixer.get_busy())
    assert cards.opened == ["jack"]


def test_closing_waits_until_the_mixer_has_been_quit(cards, monkeypatch):
    quit_mixer, never = pygame.mixer.quit, Event()
    monkeypatch.setattr(pygame.mixer, "quit", lambda: (never.wait(0.6), quit_mixer()))
    monkeypatch.setattr(speaker, "CLOSE_WITHIN", 60)
    cards.plugged = ["jack"]
    cards.speaker.play(Cue.CHOOSE, 1)
    assert cards.come_to("jack")
    cards.speaker.close()
    assert not (pygame.mixer.get_init() or cards.speaker.is_stuck)


def test_an_adapters_outputs_are_turned_up_and_its_microphone_is_not(monkeypatch):
    controls = {"Speaker": "pvolume pswitch", "Mic": "pvolume cvolume", "Auto Gain": "pswitch"}
    listing = "".join(
        f"Simple mixer control '{name}',0\n  Capabilities: {can}\n"
        for name, can in controls.items()
    )
    commands = []
    monkeypatch.setattr("kiosk.hal.sound_cards.output_of", lambda *c: commands.append(c) or listing)
    Output("HDMI", "sysdefault:CARD=vc4hdmi").turn_up()
    assert commands == []
    Output("USB", "sysdefault:CARD=Device", adapter="Device").turn_up()
    assert [c[4:] for c in commands if "sset" in c] == [
        ("'Speaker',0", "playback", "100%", "unmute")
    ]
