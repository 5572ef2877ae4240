"""Brings a language's clips and its index up to date with the source and its catalogue."""

import re
import unicodedata
from zlib import crc32

import msgspec
import soundfile
from num2words import num2words
from tqdm import tqdm

from kiosk.sound.voice import BREATH, INDEX, VOICES, Clip, Index, index, speech
from kiosk.text.language import ENGLISH
from tools.sounds import hall, pico, script
from tools.sounds.levels import PIECE, SMALL_VOICE
from tools.sounds.mastering import mastered, save


def bring_up_to_date(lines: list[str], language: str, only_new: bool) -> None:
    folder, wordings = VOICES / language, script.wordings(lines, language)
    numbers = [num2words(number, lang=language) for number in range(script.LARGEST_NUMBER + 1)]
    clips = dict(index(language).clips)
    new = Index(wordings, numbers, script.AGREEMENTS.get(language, {}), clips)
    whole = script.whole_lines(new)
    wanted = whole | script.pieces(new)
    kept = {words for words in wanted & set(clips) if (folder / clips[words].file).exists()}
    to_record = sorted(wanted - kept if only_new else wanted)
    for words in set(clips) - wanted:
        del clips[words]
    try:
        for words in tqdm(to_record, language, disable=None):
            path = folder / (clips[words].file if words in clips else _file_name(words))
            save(_record(words, language, words in whole), path)
            seconds = round(soundfile.info(path).duration, 2)
            clips[words] = Clip(path.name, seconds, BREATH if words in whole else 0.0)
    finally:  # so that a run that is stopped need not start again
        _write(new, language)
    unused = set(folder.glob("*.ogg")) - {folder / clip.file for clip in clips.values()}
    for path in unused:
        path.unlink()
    print(f"{language}: {len(to_record)} clips recorded, {len(unused)} removed")
    for line in lines:
        if line not in wordings:
            print(f"    silent until it is translated: {line}")


def _record(words: str, language: str, whole: bool) -> bytes:
    if language == ENGLISH:
        from tools.sounds import english  # PyTorch is slow to load, and only English needs it

        return english.record_line(words) if whole else english.record_piece(words)
    if whole:
        return mastered(hall.as_a_line(pico.speak(words, language, pico.LINE_SPEED)), SMALL_VOICE)
    return mastered(hall.as_a_piece(pico.speak(words, language, pico.PIECE_SPEED)), PIECE)


def _file_name(words: str) -> str:
    """In ASCII, for any file system. The checksum tells "si" from "¡Sí!"."""
    plain = unicodedata.normalize("NFKD", words.lower()).encode("ascii", "ignore").decode()
    name = "-".join(re.findall(r"\w+", plain))[:40].rstrip("-")
    return f"{name}.{crc32(words.encode()):08x}.ogg"


def _write(new: Index, language: str) -> None:
    text = msgspec.json.format(msgspec.json.encode(new, order="deterministic"), indent=1)
    (VOICES / language).mkdir(exist_ok=True)
    (VOICES / language / INDEX).write_bytes(text + b"\n")
    index.cache_clear()
    speech.cache_clear()
