"""Number Knockout. A player's own OLED shows that player's numbers; a shared one shows both."""

from math import ceil

from msgspec.structs import replace

from kiosk.display.oled import cast
from kiosk.display.oled.counting import DEPTH, draw_counting
from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.pages import draw_page
from kiosk.display.oled.sheet import BOTTOM_LINE, HEIGHT, MIDDLE, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.oled.sums import draw_pad, draw_strip, draw_sum
from kiosk.display.views import Mood
from kiosk.games.knockout.views import Board, CornerView, RingView, board_now
from kiosk.text.words import Joined, Number, Text, Wordings, _

SUM_TOP, PAD_TOP, FLOOR = 8, 25, 53
#: The line between the boxers' heads, for the count or the handicap.
RING_LINE = 28
#: From one key to the next, with one pad on the screen and with two.
ROOMY_KEYS, TIGHT_KEYS = 12, 10
WIND_UP_STEP = 0.1
#: Short enough for the longest list of ways to be shown within a lesson.
PAGE_SECONDS = 1.8


def draw(sheet: Sheet, view: RingView) -> None:
    corners = [corner for corner in view.corners if corner.seat.panel == sheet.panel]
    corners = corners or list(view.corners)
    taught = [corner for corner in corners if corner.just_out]
    boards = [board for board in view.boards if view.corners[board.seat] in corners]
    if len(corners) == 1 and corners[0].target:
        view = replace(view, target=corners[0].target)
    if view.banner:
        draw_page(sheet, replace(view.banner, fighters=view.fighters))
    elif view.advice:
        if view.throw.faces:
            draw_sum(sheet, view, 0)
        draw_strip(sheet, next(c for c in view.corners if c.active), 21)
        sheet.centred(view.advice.title, 35)
        sheet.lines(sheet.wrapped(view.advice.detail), 45)
    elif boards:
        _counting(sheet, view, board_now(boards, sheet.time), named=len(boards) > 1)
    elif taught:
        _lesson(sheet, view, sheet.in_turn(taught, taught[0].status.since))
    else:
        _fight(sheet, view, corners)


def _fight(sheet: Sheet, view: RingView, corners: list[CornerView]) -> None:
    """The sum is over the ring, and each player's keys are on that player's side of it."""
    _heading(sheet, view, corners)
    shared = len(corners) > 1
    pitch = TIGHT_KEYS if shared else ROOMY_KEYS
    pad = 3 * pitch - 1
    _ring(sheet, view, MIDDLE if shared else MIDDLE + (-pad if corners[0].seat.side else pad) // 2)
    if view.throw.faces:
        draw_sum(sheet, view, SUM_TOP)
    else:
        title = sheet.language.say(_("Round {number}", number=view.round)).upper()
        sheet.centred(title, SUM_TOP + 2, (17,))
    for corner in corners:
        left = (WIDTH - pad) * corner.seat.side
        if shared and corner.out:
            _out(sheet, corner, left + pad // 2, pad)
        else:
            draw_pad(sheet, corner, left, PAD_TOP, pitch)
    sheet.centred(_news(view, corners), BOTTOM_LINE)


def _out(sheet: Sheet, corner: CornerView, middle: int, room: int) -> None:
    sheet.stamp(sprite("cross"), middle, FLOOR - LINE - 2)
    word = sheet.first_to_fit(corner.status.title, "", room=room - 2)  # clear of the boxers
    sheet.text(word, middle, FLOOR - LINE, align="centre")


def _heading(sheet: Sheet, view: RingView, corners: list[CornerView]) -> None:
    """Who, the round and the score; or why one of two is out, while the other plays on."""
    shared, out = len(corners) > 1, [corner for corner in corners if corner.out]
    if shared and len(out) == 1 and view.race:
        status, who = out[0].status, out[0].seat.short
        why = Joined(" ", (who, _("{who}: {what}", who=status.title, what=status.detail)))
        sheet.centred(sheet.first_to_fit(why, _about(out[0], status.detail)), 0)
        return
    left_first = sorted(view.corners, key=lambda corner: corner.seat.side)
    scores = " : ".join(str(corner.score) for corner in left_first)
    number = _("Round {number}", number=view.round)
    if not shared:
        sheet.sides(Joined("  ", (corners[0].seat.short, number)), scores, 0)
        return
    width = sheet.width(number) + 11 + sheet.width(scores)
    bar = MIDDLE - width // 2 + sheet.width(number) + 5
    sheet.pen.point([(bar, y) for y in range(0, 7, 2)], ON)
    sheet.text(number, MIDDLE - width // 2, 0)
    sheet.text(scores, MIDDLE + width // 2, 0, align="right")
    for corner in corners:
        if corner.target:
            sheet.button(corner.target, WIDTH - 10 if corner.seat.side else 9, 1)
            continue
        name = sheet.first_to_fit(corner.seat.short, room=(WIDTH - width) // 2 - 4)
        left = (WIDTH - sheet.width(name)) * corner.seat.side
        sheet.text(name, left, 0)
        if corner.active:
            sheet.pen.line((left, 8, left + sheet.width(name) - 1, 8), ON)


def _ring(sheet: Sheet, view: RingView, middle: int) -> None:
    left = {corner.seat.side: sheet.time.seconds_left(corner.countdown) for corner in view.corners}
    counts = {side: ceil(seconds) for side, seconds in left.items() if seconds is not None}
    sheet.pen.line((middle - 31, FLOOR, middle + 31, FLOOR), ON)
    cast.bout(sheet, view.fighters, middle, FLOOR, cast.PARTED if counts else cast.IN_REACH)
    if counts:
        side = min(counts, key=counts.__getitem__)
        cast.referee(sheet, middle, FLOOR, side, counts[side])
        _sign(sheet, " ".join(str(counts[side]) for side in sorted(counts)), BOLD, middle)
    elif view.even_match:
        _handicap(sheet, max(view.corners, key=lambda corner: corner.handicap), middle)


def _handicap(sheet: Sheet, corner: CornerView, middle: int) -> None:
    """The seconds that a punch is held back, which run down while one is. Level, the scales."""
    if not corner.handicap:
        _sign(sheet, "", SMALL, middle, "scales")
        return
    step = 1.0 if sheet.time.calm else WIND_UP_STEP
    left = sheet.time.seconds_left(corner.wind_up, step)
    seconds = Number(corner.handicap if left is None else left, 1)
    _sign(sheet, seconds, SMALL, middle, "hourglass", corner.seat.side)


def _sign(
    sheet: Sheet, words: Text, font: int, middle: int, picture: str = "", side: int = 0
) -> None:
    """It hangs in front of the boxers' hats, with its picture towards the corner on `side`."""
    icon = sprite(picture).width if picture else 0
    width = sheet.width(words, font) + icon + 2 * bool(words and picture)
    left, right = middle - width // 2, middle - width // 2 + width
    sheet.cover((left - 1, RING_LINE - 1, right + 1, RING_LINE + LINE))
    if picture:
        sheet.stamp(sprite(picture), (right - icon if side else left) + icon // 2, RING_LINE + 7)
    sheet.text(words, left if side else right, RING_LINE, (font,), "left" if side else "right")


def _about(corner: CornerView, words: Text) -> Text:
    return Wordings(_("{who}: {what}", who=corner.seat.short, what=words), words)


def _news(view: RingView, corners: list[CornerView]) -> Text:
    """The one line that matters most to whoever is looking."""
    shared = len(corners) > 1
    if refused := [corner for corner in corners if corner.status.mood is Mood.URGENT]:
        latest = max(refused, key=lambda corner: corner.status.since)
        return _about(latest, latest.status.detail) if shared else latest.status.detail
    if not shared and corners[0].picks:
        picks = corners[0].status.title
        return Wordings(_("{sum}, then ENTER", sum=picks), picks)
    racing = [corner for corner in view.corners if corner.active]
    if view.race and len(racing) == 1:
        if shared:
            return _about(racing[0], view.prompt.title)
        return view.prompt.title if corners[0].active else corners[0].status.detail
    if any(corner.status.detail for corner in corners if corner.active and not corner.punched):
        return _("Pick numbers, then ENTER")
    return _standing(view)


def _standing(view: RingView) -> Text:
    """Who leads says more than the round's scores, and there is one line for the two."""
    return view.prompt.detail or view.prompt.title


def _counting(sheet: Sheet, view: RingView, board: Board, named: bool) -> None:
    """Under a hint, the player's keys. Under a miss, what would have matched."""
    corner, counting = view.corners[board.seat], board.counting
    refused = corner.status.mood in (Mood.URGENT, Mood.BAD) and not counting.entry
    draw_counting(sheet, counting, headline=corner.status.detail if refused else "")
    if not corner.out:
        draw_strip(sheet, corner, HEIGHT - 12)
        if (left := sheet.time.seconds_left(corner.countdown)) is not None:
            sheet.button(ceil(left), WIDTH - 10, DEPTH - 12)
        return
    ways: Text = _("Could use {ways}", ways=corner.ways)
    if named:
        ways = _("{who}: {what}", who=corner.seat.short, what=ways)
    lines = [*sheet.wrapped(ways), _standing(view)]
    pages = [lines[first : first + 2] for first in range(0, len(lines), 2)]
    turns = sheet.time.beat(PAGE_SECONDS, counting.since) if pages[1:] else 0
    sheet.lines(pages[turns % len(pages)], DEPTH)


def _lesson(sheet: Sheet, view: RingView, corner: CornerView) -> None:
    """The steps of the sum have whatever room the ways to match it leave."""
    labelled = sheet.wrapped(corner.ways and _("Could use {ways}", ways=corner.ways))
    ways = labelled if len(labelled) <= 4 else sheet.wrapped(corner.ways)
    sheet.centred(_about(corner, corner.status.detail), 0)
    if len(ways) <= 2:
        _large_steps(sheet, view, corner)
    elif (len(ways), len(corner.working)) == (3, 1):
        sheet.centred(corner.working[0], 11, (18,))
    elif len(ways) + len(corner.working) <= 5:
        for number, step in enumerate(corner.working, 1):
            sheet.centred(step, LINE * number, (BOLD,))
    else:
        first, second = corner.working
        sheet.sides(first, second, LINE)
        between = (sheet.width(first) + WIDTH - sheet.width(second)) // 2
        sheet.stamp(sprite("then"), between, LINE + 6)
    if ways:
        sheet.lines(ways, BOTTOM_LINE - LINE * max(2, len(ways)) - (len(ways) > 2))
    else:
        draw_strip(sheet, corner, 40)
    sheet.centred(_standing(view), BOTTOM_LINE)


def _large_steps(sheet: Sheet, view: RingView, corner: CornerView) -> None:
    side, beside = corner.seat.side, 2 * cast.ELBOW_ROOM + 4 if view.fighters else 0
    if view.fighters:
        x = WIDTH - 1 - cast.ELBOW_ROOM if side else cast.ELBOW_ROOM
        cast.boxer(sheet, view.fighters[side], x, LINE + cast.STANDING)
    middle = MIDDLE + (-beside if side else beside) // 2
    top, fonts = (16, (18, 14)) if len(corner.working) == 1 else (11, (14,))
    for number, step in enumerate(corner.working):
        sheet.text(step, middle, top + 13 * number, fonts, "centre", room=WIDTH - beside)
