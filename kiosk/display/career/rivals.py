"""Each gym's rival: its name, its ring, and its manner."""

# ruff: noqa: E501

from typing import NamedTuple

from kiosk.club.seats import SPARRING_PARTNER
from kiosk.display.acting import Move
from kiosk.text.words import Message, _, spoken

#: Rivals wear white, which no player's panel is.
RIVALS_COLOUR = 7


class Rival(NamedTuple):
    """Who waits in one gym. Its picture is the file of `art/cast` that has its key."""

    name: Message
    spoken_name: Message
    #: A file of `art/scenes`.
    ring: str
    #: Its manner: what it says and does as it comes on, and what it does after taking a punch.
    boast: Message
    greeting: Move
    recovery: Move


# fmt: off
RIVALS = {
    "ladybird": Rival(_("Ladybird"), spoken("the ladybird"), "rings/garden", _("Count my spots!"), Move.CHEER, Move.STUMBLE),
    "chick": Rival(_("Chick"), spoken("the chick"), "rings/farm", _("Cheep cheep!"), Move.JAB, Move.GASP),
    "frog": Rival(_("Frog"), spoken("the frog"), "rings/pond", _("Hop to it!"), Move.CHEER, Move.JAB),
    "crab": Rival(_("Crab"), spoken("the crab"), "rings/beach", _("Snip snap!"), Move.CLAP, Move.JAB),
    "bee": Rival(_("Bee"), spoken("the bee"), "rings/hive", _("Buzz buzz!"), Move.DIZZY, Move.THROW),
    "monkey": Rival(_("Monkey"), spoken("the monkey"), "rings/jungle", _("Catch me!"), Move.THROW, Move.CHEER),
    "penguin": Rival(_("Penguin"), spoken("the penguin"), "rings/ice", _("Stay cool!"), Move.STUMBLE, Move.CLAP),
    "fox": Rival(_("Fox"), spoken("the fox"), "rings/forest", _("I'm too clever!"), Move.WIND_UP, Move.JAB),
    "ghost": Rival(_("Ghost"), spoken("the ghost"), "rings/manor", _("Boo!"), Move.GASP, Move.DIZZY),
    "clown": Rival(_("Clown"), spoken("the clown"), "rings/circus", _("Ta-da!"), Move.THROW, Move.STUMBLE),
    "panda": Rival(_("Panda"), spoken("the panda"), "rings/bamboo", _("Is it nap time?"), Move.SIT, Move.SLUMP),
    "astronaut": Rival(_("Astronaut"), spoken("the astronaut"), "rings/moon", _("Lift off!"), Move.CHEER, Move.DIZZY),
    "superhero": Rival(_("Superhero"), spoken("the superhero"), "rings/city", _("High five!"), Move.PUNCH, Move.CHEER),
    "triceratops": Rival(_("Dino"), spoken("the dino"), "rings/valley", _("Stomp stomp!"), Move.WIND_UP, Move.GASP),
    "knight": Rival(_("Knight"), spoken("the knight"), "rings/castle", _("On guard!"), Move.TOUCH_GLOVES, Move.WIND_UP),
    "octopus": Rival(_("Octopus"), spoken("the octopus"), "rings/seabed", _("Eight arms!"), Move.JAB, Move.THROW),
    "snowman": Rival(_("Snowman"), spoken("the snowman"), "rings/mountain", _("Brrr!"), Move.CLAP, Move.SLUMP),
    "mummy": Rival(_("Mummy"), spoken("the mummy"), "rings/desert", _("Who woke me?"), Move.SLUMP, Move.STUMBLE),
    "unicorn": Rival(_("Unicorn"), spoken("the unicorn"), "rings/rainbow", _("Lucky seven!"), Move.CHEER, Move.CLAP),
    "footballer": Rival(_("Striker"), spoken("the striker"), "rings/stadium", _("Goal!"), Move.PUNCH, Move.THROW),
    "dragon": Rival(_("Dragon"), spoken("the dragon"), "rings/volcano", _("Roar!"), Move.WIND_UP, Move.PUNCH),
    SPARRING_PARTNER: Rival(_("Trainer"), spoken("the trainer"), "gym", _("Show me!"), Move.CLAP, Move.CLAP),
}
# fmt: on
