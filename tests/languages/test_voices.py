"""Every line can be said in every language."""

import pytest

from kiosk.sound.voice import VOICES, index, speech
from kiosk.text.words import spoken
from tools.catalogues import spoken_lines
from tools.sounds import script


@pytest.mark.parametrize("code", script.LANGUAGES)
def test_every_line_has_its_clips_and_no_clip_is_unused(code):
    known, cure = index(code), 'run `make sounds ARGS="--only new-lines"`'
    lines = spoken_lines()
    assert set(known.wordings) == set(lines), cure
    assert known.wordings == script.wordings(lines, code), cure
    assert set(known.clips) == script.whole_lines(known) | script.pieces(known), cure
    files = {path.name for path in (VOICES / code).glob("*.ogg")}
    assert files == {clip.file for clip in known.clips.values()}, cure


def test_what_has_no_clip_is_silent():
    assert speech(spoken("Round {number}!", number=145), "es") is None
    assert speech(spoken("Round {number}!", number=1), "it") is None
