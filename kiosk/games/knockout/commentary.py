"""The words on the screen in a game of Number Knockout, and the views that hold them."""

from collections.abc import Sequence

from msgspec.structs import replace

from kiosk.arithmetic.facts import Fact, operation_of
from kiosk.arithmetic.hints import Aid
from kiosk.arithmetic.making import combinations
from kiosk.club.seats import Computer, Person, Seat, who_won
from kiosk.display.views import Mood, Note, PageView, ResultView, Row, Standing, Theme
from kiosk.engine.rules import Countdown
from kiosk.games.common import teaching
from kiosk.games.common.play import Play
from kiosk.games.common.practice import page
from kiosk.games.common.teaching import WELL_DONE, Praise
from kiosk.games.knockout.rules import (
    COUNTDOWN,
    ROUNDS,
    Corner,
    Fault,
    Phase,
    ScoredKnockout,
    Stance,
    State,
    Tally,
)
from kiosk.games.knockout.views import Board, CornerView, RingView
from kiosk.text.words import Number, OneOf, Text, _, as_sum, counted, dotted

#: Seconds to take in that somebody is out, or how a round ended; and more for a missed sum.
GLANCE, LESSON = 1.8, 3.7
#: And more again for each further step of that sum.
FURTHER_STEP = 2.5
EVEN_MATCH = _("Even match")


def introduction(play: Play[State]) -> PageView:
    match, rules = play.match, play.match.state.rules
    aim = _("Be first to ENTER") if rules.race else _("Lowest total wins")
    lines = operation_of(rules.mode).instruction, _("Press numbers to match"), aim
    return page(match.game.name, Theme.RING, (4, 2), *lines)


def reading_time(state: State, seats: Sequence[Seat]) -> float:
    """How long a summary stays up: longer when there is a missed sum to learn from."""
    lesson = bool(pupils(state, seats))
    further = FURTHER_STEP * (len(_working(state, state.dice)) - 1) if lesson else 0
    if state.rules.race:
        return 3.5 + 2.0 * sum(map(missed, state.corners)) + further
    return GLANCE + LESSON * lesson + further


def missed(corner: Corner) -> bool:
    """Whether this player is out, and could have matched."""
    return corner.stance is Stance.OUT and corner.fault not in (Fault.NO_WAY, Fault.ONLY_WAY_TAKEN)


def pupils(state: State, seats: Sequence[Seat]) -> list[int]:
    """The people who missed the dice still showing, once nobody can answer them."""
    people = ((s.number, state.corners[s.number]) for s in seats if isinstance(s, Person))
    return [seat for seat, corner in people if missed(corner) and just_out(state, corner)]


def boards(play: Play[State]) -> tuple[Board, ...]:
    """The counters on show: a hint, or the lesson of each miss.

    Two who both missed see the earlier steps once, and share the rest of the time.
    """
    state, since, language = play.match.state, play.moved_at, play.host.language
    mode, dice = state.rules.mode, state.dice
    if play.match.in_air:
        return ()
    if state.phase is Phase.SOLVING and state.aid in (Aid.COUNTERS, Aid.TARGET):
        hint = teaching.hint(mode, dice, state.aid, state.aided_at, language)
        return tuple(Board(seat, hint) for seat in state.to_act)
    lessons = []
    for seat in pupils(state, play.seats):
        miss = teaching.worked_through(mode, dice, state.corners[seat].entry, since, language)
        half_time = (reading_time(state, play.seats) + sum(miss.step_seconds)) / 2
        lessons.append(Board(seat, miss, until=since + half_time))
    return tuple(lessons)


def scorer(play: Play[State]) -> int | None:
    """The seat that scored a KNOCKOUT with the last move, if one did."""
    scored = play.last_move.those(ScoredKnockout) if play.last_move else []
    return scored[0].seat if scored else None


def just_out(state: State, corner: Corner) -> bool:
    """Whether this player went out on the dice still showing, and the roll is over."""
    if corner.stance is not Stance.OUT or corner.dice != state.dice or state.phase is Phase.SOLVING:
        return False
    # In turns, the rival may have thrown the same since.
    if state.turn is not None and state.phase is not Phase.READY:
        return corner is state.corners[state.turn]
    return state.rules.race or all(other.stance is not Stance.MATCHED for other in state.corners)


def _banner(play: Play[State]) -> PageView | None:
    state, seats = play.match.state, play.seats
    if not play.moment or (seat := scorer(play)) is None:
        return None
    rows = [Row(_("{name} got all nine", name=seats[seat].name))]
    if state.winners is not None and len(seats) > 1:
        rows.append(Row(who_won(seats, state.winners), highlight=True))
    elif state.phase is not Phase.READY:
        totals = (
            _("{name} total {total}", name=seat.short, total=total)
            for seat, total in zip(seats, state.scores, strict=True)
        )
        rows.append(Row(dotted(*totals)))
    return PageView(_("KNOCKOUT!"), tuple(rows), Theme.PARTY, since=play.moved_at, shout=True)


def ring(play: Play[State]) -> RingView:
    state, seats, throw = play.match.state, play.seats, play.throw
    thinking = (s for s in seats if isinstance(s, Person) and state.is_thinking(s.number))
    helped = {seat.number: state.help(seat.number).show_target for seat in thinking}
    shown = state.target_revealed or set(helped.values()) == {True}
    told = shown or (state.aid is Aid.NUMBERS and state.phase is Phase.SOLVING)
    corners = (_corner(state, seat, throw.tumbling) for seat in seats)
    return RingView(
        title=EVEN_MATCH if state.even_match else play.match.game.name,
        operation=state.rules.mode,
        race=state.rules.race,
        round=state.round,
        round_since=play.moved_at,
        throw=throw,
        target=state.target if told and not throw.tumbling else None,
        corners=tuple(
            replace(corner, target=state.target) if helped.get(seat) and not shown else corner
            for seat, corner in enumerate(corners)
        ),
        rounds=state.rounds,
        even_match=state.even_match,
        prompt=Note() if throw.tumbling else _prompt(state, seats),
        fighters=play.fighters,
        banner=_banner(play),
        boards=boards(play),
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
    headline = who_won(seats, winners) if len(seats) > 1 else praise(state).headline
    standings.sort(key=lambda standing: standing.seat.look)
    view = ResultView(headline, Theme.RING, tuple(standings), no_record=_why_no_record(state))
    return view if len(seats) > 1 else replace(view, celebrate=_did_well(state))


def _why_no_record(state: State) -> Text:
    if state.show_target:
        return _("Target shown: no record")
    if state.rules.countdown != COUNTDOWN:
        return _("Extra time: no top score")
    return _("Extra help: no top score") if state.helped else ""


def _did_well(state: State) -> bool:
    """For a player alone. It goes by the sums, since the score is mostly the dice's doing."""
    (tally,) = state.tallies
    return tally.right >= WELL_DONE * tally.tries or (0,) in state.rounds


def praise(state: State) -> Praise:
    if all(tally.right == tally.tries for tally in state.tallies):
        return Praise.ALL_CORRECT
    return Praise.WELL_PLAYED if _did_well(state) else Praise.GOOD_TRY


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
        instruction = operation_of(state.rules.mode).instruction
        return Note(_("Find another way") if state.taken else instruction)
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
        working=_working(state, corner.dice) if lesson else (),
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


def _working(state: State, dice: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(step.equation for step in operation_of(state.rules.mode).steps(*dice))


def _ways(state: State, corner: Corner) -> Text:
    """What would have matched, for a player who is out through a miss."""
    if not missed(corner):
        return ""
    taken = state.taken if state.rules.race else ()
    ways = combinations(corner.numbers, state.rules.target(corner.dice))
    open_ways = [way for way in ways if way != taken] or ways
    return OneOf(tuple(as_sum(way, tight=True) for way in open_ways))
