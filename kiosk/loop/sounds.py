"""What the stage wants heard goes to the speaker, as far as the operator's settings allow."""

from kiosk.hal.parts import Speaker
from kiosk.sound.cues import Music
from kiosk.stage.stage import Stage
from kiosk.store.settings import TOP_VOLUME, Settings

SILENCE = None, 0.0


class Sounds:
    """Passes the stage's sounds, lines and music to the speaker."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._looping: tuple[Music | None, float] = SILENCE
        self._asleep = False
        self._output = ""

    def follow(self, stage: Stage) -> None:
        speaker, settings, top = self._speaker, stage.settings, stage.top
        volume = _volume(stage, settings)
        sounds, stage.sounds = stage.sounds, []
        orders, stage.announcer.orders = stage.announcer.orders, []
        if settings.sound_output != self._output:
            self._output = settings.sound_output
            speaker.prefer(self._output)
        for sound in sounds if volume else ():
            speaker.play(sound, volume)
        for line in orders:
            if line is None:
                speaker.hush()
            elif volume and settings.voice:
                speaker.say(line, volume)

        music = top.music if settings.music else None
        looping = (music, volume) if music and volume else SILENCE
        if looping != self._looping:
            self._looping = looping
            speaker.loop(*looping)
        if top.asleep and not self._asleep:
            speaker.rest()
        self._asleep = top.asleep


def _volume(stage: Stage, settings: Settings) -> float:
    """From 0 to 1. A cabinet that has just been switched on has nobody to play to yet."""
    wanted = settings.attract_sound if stage.unattended else stage.visited
    # Squared, because loudness is heard on something nearer a log scale than a straight one.
    return (settings.volume / TOP_VOLUME) ** 2 if wanted and not settings.muted else 0.0
