"""Make the pictures in docs/pictures by playing the real product through its buttons."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image, ImageOps

from kiosk.club import career
from kiosk.club.boxers import Boxer, Card, Career
from kiosk.club.classes import ClassList
from kiosk.club.ladder import BY_KEY, GYMS
from kiosk.club.turns import Turns
from kiosk.controls import Control
from kiosk.diagnosis.wiring import Question
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.views import Picture, SetUpView
from kiosk.display.window.cabinet import PHOSPHOR, UNITS
from kiosk.engine.rules import Setup
from kiosk.hal.glass import photograph
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.scenes.flows.tournament import Tournament
from kiosk.set_up.views import TO_SKIP
from kiosk.store.classes import count_right_answers
from kiosk.store.enrolment import plan
from kiosk.store.roster import move_to_gym
from kiosk.testing import MockCabinet
from tools.strips import cast_sheet
from tools.window_rig import WindowRig

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
HALF = (640, 360)
GIF_FRAME = 0.08


@contextmanager
def cabinet(*labels: str, dice: tuple[int, ...] = (), config: str = "") -> Iterator[MockCabinet]:
    with TemporaryDirectory() as folder:
        (Path(folder) / "kiosk.toml").write_text(config)
        with MockCabinet(folder, seed=1, config=Path(folder) / "kiosk.toml") as cab:
            cab.load_dice(*dice)
            for label in labels:
                cab.choose(label)
            yield cab


def play(cab: MockCabinet, *moves: str) -> None:
    for move in moves:
        cab.tap(*move.split())
        cab.settle()
        cab.advance(0.7)


def main_screen(cab: MockCabinet) -> Image.Image:
    return cab.image("hdmi").resize(HALF, Image.Resampling.LANCZOS)


def oled(cab: MockCabinet) -> Image.Image:
    glass = ImageOps.expand(cab.image("oled1").convert("L"), 2)
    return ImageOps.colorize(ImageOps.scale(glass, 3, Image.Resampling.NEAREST), "black", PHOSPHOR)


def window() -> None:
    """A race in each of the window's layouts: on the keyboard, by touch, and as the cabinet."""
    with TemporaryDirectory() as folder, WindowRig(Path(folder), size=(1280, 784)) as rig:
        rig.stage.services.loaded_dice.extend((4, 2))
        rig.click("Head to Head", "Addition", "2 players")
        rig.settle()
        rig.keys("r")
        rig.settle()
        rig.keys("w a f u k")
        save("window", rig.image())
        rig.window.glass.window.size = 1280, 720
        rig.touch((2, 2))
        save("touch", rig.image())
        rig.window.glass.window.size = UNITS
        rig.keys("f2")
        save("cabinet", rig.image())


def save(name: str, *images: Image.Image) -> None:
    """Side by side."""
    row = Image.new("RGB", (sum(i.width + 8 for i in images) - 8, images[0].height), "gray")
    for place, image in enumerate(images):
        row.paste(image, (place * (image.width + 8), 0))
    row.save(PICTURES / f"{name}.png", optimize=True)


def stills() -> None:
    race = ("Head to Head", "Addition", "2 players")
    moves = ("p1.roll", "p1.2 p1.4 p1.enter", "p2.2 p2.4 p2.enter", "p2.1 p2.5")
    table = ("Ten Thousand", "vs Computer", "Champ")
    dice = (6, 1, 1, 2, 3, 4, 6, 6, 4, 4, 4, 4, 3)
    one_oled = "oled2.enabled = false"
    with (
        cabinet(config=one_oled) as menu,
        cabinet(*race, dice=(4, 2), config=one_oled) as racing,
        cabinet(*table, dice=dice, config=one_oled) as rolling,
    ):
        play(menu, "right")
        play(racing, *moves)
        play(rolling, "p1.roll", "p1.roll")
        save("screens", main_screen(menu), main_screen(rolling))
        save("oleds", oled(menu), oled(racing), oled(rolling))
        play(menu, "reset")
        shots = [main_screen(menu)]
        menu.choose("Tests")
        menu.choose("Switches")
        menu.press("p1.5")
        menu.advance(0.1)
        save("operator", *shots, main_screen(menu))


def training() -> None:
    """A punch on the bag, and a miss being taught."""
    with cabinet("Training", "Addition", "Guest", dice=(2, 3, 4, 2, 3, 4)) as cab:
        play(cab, "p1.roll", "p1.5 p1.enter")
        cab.tap("p1.6", "p1.enter")
        cab.advance(0.14)
        punch = main_screen(cab)
        cab.settle()
        play(cab, "p1.2 p1.6 p1.enter", "p1.2")
        save("training", punch, main_screen(cab))


def climbing() -> None:
    """Career's map, and a title fight."""
    gym, belts = BY_KEY["table-3"], tuple(gym.belt for gym in GYMS[: BY_KEY["table-3"].place])
    card = career.dressed(Card("ada", "cat", "purple", "ADA"), belts)
    stars = Career(gym.key, stars=((gym.key, gym.stars_needed),), knockouts=87)
    with cabinet() as cab:
        boxer = Boxer(card, belts=belts, career=stars)
        cab.backstage.store.change(lambda records: replace(records, boxers=(boxer,)))
        cab.backstage.stage.visitors.sign_in(0, card.id)
        play(cab, "p1.5", "p1.roll")
        cab.advance(1)
        road = main_screen(cab)
        play(cab, "p1.roll")
        cab.advance(1)
        save("career", road, main_screen(cab))


def school() -> None:
    """Class practice, and a tournament."""
    letters = "ADA BEN CAL DEV EVA FIN GUS HAN IVY JAY KIM LEO MIA NED OLI PIP RAJ SAM TOM UMA VIC"
    with cabinet() as cab:
        store, stage = cab.backstage.store, cab.backstage.stage
        (enrolment,) = plan([ClassList("3B", tuple(letters.split()))], store.records)
        store.change(enrolment.change, count_right_answers(enrolment.group.id, 1320))
        ids = [card.id for card in enrolment.joining]
        store.change(*(move_to_gym(key, GYMS[place % 9 + 5]) for place, key in enumerate(ids)))
        ClassPractice(stage).start(Turns(enrolment.group.id, 1, tuple(ids[::3]), (ids[4],)))
        cab.advance(1)
        call = main_screen(cab)
        play(cab, "p1.roll p2.roll")
        save("practice", call, main_screen(cab))
        (tournament := Tournament(stage)).begin(Setup("head-to-head", mode="addition"), ids[:11])
        for fight in range(11):
            tournament.pass_over(fight % 2)
        cab.advance(1)
        bracket = main_screen(cab)
        while stage.top.name == "bracket":
            tournament.pass_over(0)
        cab.advance(1.2)
        save("tournament", bracket, main_screen(cab))


def set_up() -> None:
    """This one is drawn from its view, since set-up runs before there is a cabinet to play."""
    size, done = (1280, 720), frozenset(list(Control)[:9])
    picture = Picture(SetUpView(*Question.press(Control.P1_ROLL), TO_SKIP, done))
    shown = photograph(lay_out(picture, 0, Grid(size)).stamps, size)
    image = Image.frombytes("RGB", size, pygame.image.tostring(shown, "RGB"))
    save("set-up", image.resize(HALF, Image.Resampling.LANCZOS))


def animation() -> None:
    """The last two rolls of a knockout."""
    rolls = ((4, 5, "9"), (4, 4, "8"), (6, 2, "71"), (6, 6, "642"), (4, 4, "53"))
    frames: list[Image.Image] = []

    def film(seconds: float) -> None:
        for _ in range(round(seconds / GIF_FRAME)):
            frames.append(main_screen(cab))
            cab.advance(GIF_FRAME)

    with cabinet("Main Event", "Addition", "1 player") as cab:
        for number, (first, second, entry) in enumerate(rolls):
            if number == len(rolls) - 2:
                frames.clear()
            cab.load_dice(first, second)
            cab.tap("p1.roll")
            film(1.4)
            for button in (*entry, "enter"):
                cab.tap(f"p1.{button}")
                film(0.5 if button == "enter" else 0.25)
        film(2.2)
    # With one palette, and no dithering, a frame need hold only what has changed.
    sample = Image.new("RGB", (HALF[0], 2 * HALF[1]))
    sample.paste(frames[0])
    sample.paste(frames[-1], (0, HALF[1]))
    palette = sample.quantize(255, kmeans=2)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    options = {"duration": int(1000 * GIF_FRAME), "loop": 0, "optimize": True}
    frames[0].save(PICTURES / "knockout.gif", save_all=True, append_images=frames[1:], **options)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    pygame.image.save(cast_sheet(), str(PICTURES / "cast.png"))
    window()
    stills()
    training()
    climbing()
    school()
    set_up()
    animation()
