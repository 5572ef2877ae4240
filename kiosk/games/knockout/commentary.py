"""What a game of Number Knockout says."""

from collections.abc import Sequence

from msgspec.structs import replace

from kiosk.club.facts import Fact
from kiosk.display.views import DiceView, Mood, Note, PageView, ResultView, Row, Standing, Theme
from kiosk.engine.match import Match
from kiosk.engine.rules import Countdown
from kiosk.engine.seats import Computer, Person, Seat, who_won
from kiosk.games import teaching
from kiosk.games.asking import INSTRUCTIONS, PRAISE, WELL_DONE
from kiosk.games.knockout.rules import ROUNDS, Corner, Fault, Mode, Phase, Stance, State, Tally
from kiosk.games.knockout.views import Board, CornerView, RingView
from kiosk.games.making import combinations
from kiosk.games.presenting import page
from kiosk.sound.lines import Line
from kiosk.text.words import Number, OneOf, Text, _, as_sum, counted, dotted

#: Seconds to take in that somebody is out, or how a round ended; and more for a missed sum.
GLANCE, LESSON = 1.8, 3.7
#: And more again for the second step of a lesson in Subtraction.
TAKING_AWAY = 2.5
EVEN_MATCH = _("Even match")


def introduction(match: Match[State]) -> PageView:
    rules = match.state.rules
    aim = _("Be first to ENTER") if rules.race else _("Lowest total wins")
    lines = INSTRUCTIONS[rules.mode], _("Press numbers to match"), aim
    return page(match.game.name, Theme.RING, (4, 2), *lines)


def reading_time(state: State, seats: Sequence[Seat]) -> float:
    """How long a summary stays up: longer when there is a missed sum to learn from."""
    lesson = bool(pupils(state, seats))
    second_step = TAKING_AWAY * (lesson and state.rules.mode is Mode.SUBTRACTION)
    if state.rules.race:
        return 3.5 + 2.0 * sum(map(missed, state.corners)) + second_step
    return GLANCE + LESSON * lesson + second_step


def missed(corner: Corner) -> bool:
    """Whether this player is out, and could have matched."""
    return corner.stance is Stance.OUT and corner.fault not in (Fault.NO_WAY, Fault.ONLY_WAY_TAKEN)


def pupils(state: State, seats: Sequence[Seat]) -> list[int]:
    """The people who missed the dice still showing, once nobody can answer them."""
    people = ((s.number, state.corners[s.number]) for s in seats if isinstance(s, Person))
    return [seat for seat, corner in people if missed(corner) and just_out(state, corner)]


def lessons(state: State, seats: Sequence[Seat], since: float) -> tuple[Board, ...]:
    """Two who both missed see the dice added once, and share the rest of the time."""
    boards = []
    for seat in pupils(state, seats):
        miss = teaching.of_a_miss(state.rules.mode, state.dice, state.corners[seat].entry, since)
        half_time = (reading_time(state, seats) + miss.first_step * miss.subtraction) / 2
        boards.append(Board(seat, miss, until=since + half_time))
    return tuple(boards)


def just_out(state: State, corner: Corner) -> bool:
    """Whether this player went out on the dice still showing, and the roll is over."""
    if corner.stance is not Stance.OUT or corner.dice != state.dice or state.phase is Phase.SOLVING:
        return False
    # In turns, the rival may have thrown the same since.
    if state.turn is not None and state.phase is not Phase.READY:
        return corner is state.corners[state.turn]
    return state.rules.race or all(other.stance is not Stance.MATCHED for other in state.corners)


def knockout_page(state: State, seats: Sequence[Seat], scorer: int, now: float) -> PageView:
    rows = [Row(_("{name} got all nine", name=seats[scorer].name))]
    if state.winners is not None and len(seats) > 1:
        rows.append(Row(who_won(seats, state.winners), highlight=True))
    elif state.phase is not Phase.READY:
        totals = (
            _("{name} total {total}", name=seat.short, total=total)
            for seat, total in zip(seats, state.scores, strict=True)
        )
        rows.append(Row(dotted(*totals)))
    return PageView(_("KNOCKOUT!"), tuple(rows), Theme.PARTY, since=now, shout=True)


def ring(match: Match[State], throw: DiceView, round_began: float) -> RingView:
    state, mode = match.state, match.game.mode(match.state.rules.mode)
    thinking = (s for s in match.seats if isinstance(s, Person) and state.is_thinking(s.number))
    helped = {seat.number: state.help(seat.number).show_target for seat in thinking}
    shown = state.target_revealed or set(helped.values()) == {True}
    corners = (_corner(state, seat, throw.tumbling) for seat in match.seats)
    return RingView(
        title=EVEN_MATCH if state.even_match else match.game.name,
        mode=mode.name if mode else "",
        subtraction=state.rules.mode is Mode.SUBTRACTION,
        race=state.rules.race,
        round=state.round,
        round_since=round_began,
        throw=throw,
        target=state.target if shown and not throw.tumbling else None,
        corners=tuple(
            replace(corner, target=state.target) if helped.get(seat) and not shown else corner
            for seat, corner in enumerate(corners)
        ),
        rounds=state.rounds,
        even_match=state.even_match,
        prompt=Note() if throw.tumbling else _prompt(state, match.seats),
    )


def result(state: State, seats: Sequence[Seat]) -> ResultView:
    winners = state.winners or ()
    standings = []
    for seat, score, tally in zip(seats, state.scores, state.tallies, strict=True):
        details = [_sums_right(tally)] if tally.tries else []
        if tally.fastest is not None:
            details.append(_("fastest {seconds} s", seconds=Number(tally.fastest, 1)))
        scored = _("Total {total}", total=score)
        if state.rules.race:
            points = counted("{count} point", "{count} points", score)
            scored = points if state.corners[seat.number].numbers else _("Knockout")
        standings.append(Standing(seat, scored, tuple(details), seat.number in winners))
    headline = who_won(seats, winners) if len(seats) > 1 else PRAISE[praise(state)]
    standings.sort(key=lambda standing: standing.seat.look)
    return ResultView(headline, Theme.RING, tuple(standings))


def did_well(state: State) -> bool:
    """For a player alone. It goes by the sums, since the score is mostly the dice's doing."""
    (tally,) = state.tallies
    return tally.right >= WELL_DONE * tally.tries or (0,) in state.rounds


def praise(state: State) -> Line:
    if all(tally.right == tally.tries for tally in state.tallies):
        return Line.EVERY_SUM
    return Line.WELL_PLAYED if did_well(state) else Line.GOOD_TRY


def _sums_right(tally: Tally) -> Text:
    return counted(
        "{right} of {count} sum right",
        "{right} of {count} sums right",
        tally.tries,
        right=tally.right,
    )


def _prompt(state: State, seats: Sequence[Seat]) -> Note:
    if state.phase is Phase.VOID:
        return Note(_("Zero! Rolling again"))
    if state.phase is Phase.SOLVING:
        if state.rules.race and any(corner.stance is Stance.OUT for corner in state.corners):
            return Note(_("Match it to score"))
        return Note(_("Find another way") if state.taken else INSTRUCTIONS[state.rules.mode])
    if state.phase is not Phase.READY:
        return Note(_verdict(state, seats), _who_leads(state, seats), Mood.URGENT)
    if state.turn is None or len(seats) == 1:
        return Note(_("Press ROLL"))
    seat = seats[state.turn]
    if isinstance(seat, Computer):
        return Note(_("{name} rolls", name=seat.name))
    return Note(_("{name}: ROLL", name=seat.name))


def _verdict(state: State, seats: Sequence[Seat]) -> Text:
    if state.winners is not None and len(seats) > 1:
        return who_won(seats, state.winners)
    scored = state.rounds[-1]
    if state.rules.race and any(scored):
        return _("Point to {name}", name=seats[scored.index(1)].name)
    if state.rules.race:
        return _("A tie: no point")
    which = _("Last round") if state.round == ROUNDS else _("Round {number}", number=state.round)
    if len(scored) == 1:
        return _("{round}: {total} left", round=which, total=scored[0])
    left, right = (scored[seat.number] for seat in sorted(seats, key=lambda seat: seat.look))
    return _("{round}: {first} to {second}", round=which, first=left, second=right)


def _who_leads(state: State, seats: Sequence[Seat]) -> Text:
    """For a screen that has no room to show it in the corners."""
    if state.leader is None or state.winners is not None:
        return ""
    name, (lower, higher) = seats[state.leader].short, sorted(state.scores)
    return _("{name} leads, {first} to {second}", name=name, first=lower, second=higher)


def _corner(state: State, seat: Seat, tumbling: bool) -> CornerView:
    corner, active = state.corners[seat.number], seat.number in state.to_act
    out = corner.stance is Stance.OUT
    # A rival still racing on this roll must not be told the answer.
    lesson = out and not (state.rules.race and state.phase is Phase.SOLVING)
    matched = corner.stance in (Stance.MATCHED, Stance.KNOCKOUT) and not tumbling
    return CornerView(
        seat=seat,
        numbers=corner.numbers,
        picks=corner.picks,
        score=state.scores[seat.number],
        active=active,
        status=_status(state, corner, active, isinstance(seat, Computer), tumbling),
        punched=corner.entry if matched else (),
        countdown=corner.countdown,
        out=out,
        lead=(_("WINS") if state.winners else _("LEADS")) if state.leader == seat.number else "",
        working=_working(state.rules.mode, corner) if lesson else (),
        ways=_ways(state, corner) if lesson else "",
        just_out=just_out(state, corner) and not tumbling,
        handicap=state.handicap(seat.number),
        wind_up=Countdown(corner.entered_at, corner.held_until) if corner.held_until else None,
    )


def _status(state: State, corner: Corner, active: bool, computer: bool, tumbling: bool) -> Note:
    if corner.stance is Stance.OUT:
        return Note(_("OUT"), _fault(state, corner), Mood.BAD, corner.entered_at or state.thrown_at)
    if corner.stance is Stance.KNOCKOUT:
        return Note(_("KNOCKOUT"), _("All nine gone"), Mood.GOOD, corner.entered_at)
    if tumbling:
        return Note(_("Get ready") if active else "")
    if corner.stance is Stance.MATCHED:
        timed = state.rules.race and not state.interrupted
        detail = _how_quick(state, corner) if timed else _("Knocked out")
        return Note(as_sum(corner.entry), detail, Mood.GOOD, corner.entered_at)
    if corner.stance is Stance.HELD:
        return Note(_("Winding up…"), EVEN_MATCH, since=corner.entered_at)
    picks: Text = as_sum(corner.picks)
    if len(corner.picks) >= 7:
        picks = _("{number} picked", number=len(corner.picks))
    if corner.fault:
        return Note(picks or _("Try again"), _fault(state, corner), Mood.URGENT, corner.entered_at)
    if corner.stance is Stance.THINKING and computer:
        return Note(picks or _("Thinking…"))
    if corner.stance is Stance.THINKING and corner.entry and not corner.picks:
        return Note(_("Pick numbers"), _("{sum} was taken", sum=as_sum(corner.entry, tight=True)))
    if corner.stance is Stance.THINKING:
        return Note(picks or _("Pick numbers"), _("then press ENTER"))
    return Note(_("Your roll") if active and not computer else "")


def _how_quick(state: State, corner: Corner) -> Text:
    took = Number(corner.entered_at - state.thrown_at, 2)
    matched = (other for other in state.corners if other.stance is Stance.MATCHED)
    if corner.entered_at <= min(other.entered_at for other in matched):
        return _("First in, {seconds} s", seconds=took)
    return _("In, {seconds} s", seconds=took)


def _fault(state: State, corner: Corner) -> Text:
    entry = as_sum(corner.entry, tight=len(corner.entry) > 2)
    wrong = _("{sum} is not it", sum=entry) if len(corner.entry) < 5 else _("That is not it")
    if corner.entry and Fact.of(state.rules.mode, corner.dice).is_spelt_by(corner.entry):
        wrong = _("{sum} makes {total}", sum=entry, total=sum(corner.entry))
    faults: dict[Fault | None, Text] = {
        Fault.WRONG: wrong,
        Fault.TAKEN: _("{sum} was taken", sum=entry),
        Fault.TOO_SLOW: _("Out of time"),
        Fault.NO_WAY: _("No way to make it"),
        Fault.ONLY_WAY_TAKEN: _("Only way was taken"),
    }
    return faults.get(corner.fault, "")


def _working(mode: Mode, corner: Corner) -> tuple[str, ...]:
    total = sum(corner.dice)
    steps = f"{as_sum(corner.dice)} = {total}", f"12 − {total} = {12 - total}"
    return steps[:1] if mode is Mode.ADDITION else steps


def _ways(state: State, corner: Corner) -> Text:
    """What would have matched, for a player who is out through a miss."""
    if not missed(corner):
        return ""
    taken = state.taken if state.rules.race else ()
    ways = combinations(corner.numbers, state.rules.mode.target(corner.dice))
    open_ways = [way for way in ways if way != taken] or ways
    return OneOf(tuple(as_sum(way, tight=True) for way in open_ways))
