"""Where the clip of each sound, track and line is."""

from pathlib import Path

CLIPS = Path(__file__).with_name("clips")
RATE = 44_100


class Clips:
    """Finds the file of each sound, track and spoken line."""

    rate = RATE

    def __init__(self, folder: Path = CLIPS) -> None:
        self.folder = folder

    def take(self, sound: str, number: int) -> Path:
        return self.folder / "sounds" / f"{sound}.{number}.ogg"

    def takes(self, sound: str) -> list[Path]:
        """A sound that is heard over and over has several, to be played in turn."""
        return sorted(self.folder.glob(f"sounds/{sound}.*.ogg"))

    def music(self, track: str) -> Path:
        return self.folder / "music" / f"{track}.ogg"

    def speech(self, clip: str) -> Path:
        """`clip` is one of a Speech's."""
        return self.folder / "voice" / clip
