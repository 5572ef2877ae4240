from examples.pig.rules import State, TurnEnded
from kiosk.engine.events import Played
from kiosk.games.common.show import Outputs, Show
from kiosk.sound.cues import Cue


class PigShow(Show[State]):
    def react(self, played: Played) -> Outputs:
        yield from (Cue.BANK if turn.banked else Cue.BUST for turn in played.those(TurnEnded))


SHOW = PigShow
