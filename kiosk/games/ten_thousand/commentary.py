"""The words on the screen in a game of Ten Thousand, and the views that hold them."""

import collections
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.club.seats import Computer, Seat, who_won
from kiosk.display.acting import LONG_AGO
from kiosk.display.views import (
    Counter,
    DiceView,
    Mood,
    Note,
    PageView,
    ResultView,
    Standing,
    Theme,
)
from kiosk.engine.dice import Dice
from kiosk.games.common.play import Play
from kiosk.games.common.practice import page
from kiosk.games.ten_thousand.limits import Slip
from kiosk.games.ten_thousand.rules import (
    Banked,
    Bust,
    GotOnTheBoard,
    Happening,
    Phase,
    Spared,
    State,
)
from kiosk.games.ten_thousand.scoring import (
    ALL_DICE,
    SET_POINTS,
    HouseRules,
    is_set,
    keep_score,
    scoring_faces,
)
from kiosk.games.ten_thousand.solver.odds import bust_chance
from kiosk.games.ten_thousand.views import Choice, SeatView, TableView
from kiosk.text.words import Capitalised, Joined, Number, Text, Wordings, _, counted, percent

CHART = (
    (1,),
    (5,),
    (1, 1, 1),
    (2, 2, 2),
    (6, 6, 6),
    (2, 2, 2, 2),
    (1, 2, 3, 4, 5, 6),
    (2, 2, 3, 3, 4, 4),
)


class Story(NamedTuple):
    """What the last action did, which the state alone no longer tells."""

    before: State | None = None
    happenings: tuple[Happening, ...] = ()
    at: float = LONG_AGO
    #: Whose dice lie on the table, if it was a throw of the roll-off.
    roll_off: tuple[int, ...] = ()

    @classmethod
    def of(cls, play: Play[State]) -> "Story":
        if (played := play.last_action) is None:
            return cls()
        if played.before.phase is Phase.ROLL_OFF:
            return cls(roll_off=played.before.contenders)
        return cls(played.before, tuple(played.those(Happening)), played.at)


def introduction(play: Play[State]) -> PageView:
    match = play.match
    goal = match.state.rules.goal
    aim = _("Bank {points} to win", points=goal)
    if match.state.players == 1:
        aim = _("Bank {points} in few turns", points=goal)
    lines = _("1s, 5s and triples score"), _("Roll on, or bank them"), aim
    return page(match.game.name, Theme.CARD_TABLE, (1, 5, 3, 3, 3), *lines)


def final_round_page(state: State, seats: Sequence[Seat]) -> PageView:
    closer = state.closer or 0
    lines = [
        _("{name} has {points}", name=seats[closer].name, points=state.scores[closer]),
        _("One more turn to beat it"),
    ]
    if not state.rules.final_bust_loses:
        lines.append(_("A bust keeps its points"))
    return page(_("Final round!"), Theme.CARD_TABLE, (), *lines)


def shortfall(state: State) -> Text:
    return _("Need {points} more", points=state.shortfall)


def describe_move(keep: Dice, bank: bool) -> Text:
    dice = _alike(1, keep[0]) if len(keep) == 1 else "-".join(map(str, keep))
    return _("keep {dice}, bank", dice=dice) if bank else _("keep {dice}, roll", dice=dice)


def table(play: Play[State], chances: Sequence[float]) -> TableView:
    """Make the view of a game in play.

    `chances` are those of each seat winning, if they are known.
    """
    state, seats, throw, story = play.match.state, play.seats, play.throw, Story.of(play)
    # The turn is over, but is still on show.
    lingering = play.moment is not None and bool(story.happenings)
    turn = story.happenings[0].seat if lingering else state.turn
    number = state.turns[turn] + (not lingering)
    progress = _("Turn {number} · to {goal}", number=number, goal=state.rules.goal)
    view = TableView(
        title=play.match.game.name,
        seats=tuple(_seat(play, story, seat, chances) for seat in seats),
        turn=turn,
        goal=state.rules.goal,
        footer=_("Final round") if state.final_round else progress,
        throw=throw,
        final_round=state.final_round,
        chart=tuple((dice, keep_score(dice, state.rules)) for dice in CHART),
    )
    if state.phase is Phase.ROLL_OFF or (story.roll_off and play.moment):
        return _roll_off(view, state, story, seats)
    if throw.tumbling:
        aside = () if state.hot_dice else state.aside + state.keep
        points = state.turn_points
        return replace(view, aside=aside, carried=points, at_stake=Counter(points))
    if state.phase is Phase.CHOOSING:
        return _choosing(view, state, story, play.refusal)

    news = _news(story, seats, lingering)
    if story.roll_off:
        news = Note(_("{name} starts", name=seats[turn].name), since=play.resumed_at)
    if lingering and not isinstance(story.happenings[0], Banked):
        dead = (False,) * len(throw.faces)
        return replace(view, caption=news, kept=dead, live=dead)
    risk = _("{chance} bust", chance=percent(bust_chance(ALL_DICE, state.rules)))
    view = replace(view, throw=DiceView(), caption=news)
    return view if lingering else replace(view, prompt=Note(_call_to_roll(seats[turn]), risk))


def result(state: State, seats: Sequence[Seat], lesson: Note | None) -> ResultView:
    winners = state.winners or ()
    turns = [counted("{count} turn", "{count} turns", taken) for taken in state.turns]
    standings = tuple(
        Standing(seat, state.scores[n], (turns[n],), n in winners, state.history[n])
        for n, seat in sorted(enumerate(seats), key=lambda seated: -state.scores[seated[0]])
    )
    alone = counted("Done in {count} turn!", "Done in {count} turns!", state.turns[0])
    headline = who_won(seats, winners) if len(seats) > 1 else alone
    no_record = "" if state.ranked else _("House rules don't count")
    return ResultView(headline, Theme.CARD_TABLE, standings, lesson, no_record=no_record)


def lesson(slip: Slip | None, seats: Sequence[Seat]) -> Note:
    if slip is None:
        return Note(_("No costly choices"), _("No decision gave much away."))
    better = _("Better: {move}.", move=describe_move(slip.keep, slip.bank))
    if slip.ready_made:
        how = _("1-6 change the dice kept, as in turn {turn}.", turn=slip.turn)
        return Note(_("A trick: you can keep fewer dice"), Joined(" ", (how, better)))
    facts = {"name": seats[slip.seat].name, "points": slip.points, "turn": slip.turn}
    did = _("{name} rolled on with {points} in turn {turn}.", **facts)
    if slip.banked:
        did = _("{name} banked {points} in turn {turn}.", **facts)
    cost = _("Costliest choice: chances fell {chance}", chance=Number(slip.cost, 1, percent=True))
    return Note(cost, Joined(" ", (did, better)))


def _call_to_roll(seat: Seat) -> Text:
    if isinstance(seat, Computer):
        return _("{name} rolls", name=seat.name)
    if seat.panel == seat.number:
        return _("{name}: ROLL", name=seat.name)
    # Past the second seat, or after a computer's, a player's number does not tell the panel.
    if seat.panel:
        return _("{name}: ROLL (right)", name=seat.name)
    return _("{name}: ROLL (left)", name=seat.name)


def _alike(count: int, face: int) -> Text:
    return (
        _("a {face}", face=face),
        _("two {face}s", face=face),
        _("three {face}s", face=face),
        _("four {face}s", face=face),
        _("five {face}s", face=face),
        _("six {face}s", face=face),
    )[count - 1]


def _name_keep(keep: Dice, rules: HouseRules) -> Text:
    if is_set(keep, rules) and keep_score(keep, rules) == SET_POINTS:
        return _("Straight") if len(set(keep)) == ALL_DICE else _("Three pairs")
    kinds = collections.Counter(keep).most_common()
    return Capitalised(Joined(", ", tuple(_alike(count, face) for face, count in kinds)))


def _seat(play: Play[State], story: Story, seat: Seat, chances: Sequence[float]) -> SeatView:
    state = play.match.state
    score = state.scores[seat.number]
    before = story.before.scores[seat.number] if story.before else score
    note: Text = ""
    if chances and not (play.match.in_air or play.moment):
        note = _("{chance} to win", chance=percent(chances[seat.number]))
    elif state.rules.opening and not score:
        note = _("Needs {points}", points=state.rules.opening)
    return SeatView(seat, Counter(score, before, story.at), play.fighters[seat.number], note)


def _roll_off(view: TableView, state: State, story: Story, seats: Sequence[Seat]) -> TableView:
    throw = view.throw
    owners = tuple(seats[s] for s in (state.contenders if throw.tumbling else story.roll_off))
    view = replace(view, turn=None, owners=owners, footer=_("Roll-off"))
    if throw.tumbling:
        return replace(view, caption=Note(_("Highest die starts")))
    tied = state.phase is Phase.ROLL_OFF
    caption = _("A tie: roll again") if tied else _("{name} starts", name=seats[state.turn].name)
    highest = tuple(face == max(throw.faces) for face in throw.faces)
    return replace(view, caption=Note(caption, since=throw.since), kept=highest, live=highest)


def _choosing(view: TableView, state: State, story: Story, refusal: Note | None) -> TableView:
    rules, points = state.rules, state.turn_points
    wanted = collections.Counter(state.keep)
    kept = tuple(state.dice[:place].count(f) < wanted[f] for place, f in enumerate(state.dice))
    live = scoring_faces(state.dice, rules)

    caption = Note(_("Keep at least one die"), mood=Mood.URGENT)
    if state.keep:
        gain = Joined("", ("+", keep_score(state.keep, rules)))
        worth = Wordings(Joined("  ", (_name_keep(state.keep, rules), gain)), gain)
        hot = Note(_("Hot dice!"), worth, Mood.GOOD, story.at)
        caption = hot if state.hot_dice else Note(worth)
    return replace(
        view,
        kept=kept,
        live=tuple(face in live for face in state.dice),
        aside=state.aside,
        carried=state.carried,
        at_stake=Counter(points, story.before.turn_points if story.before else points, story.at),
        caption=refusal or caption,
        roll=_roll_choice(state),
        bank=_bank_choice(state),
    )


def _roll_choice(state: State) -> Choice:
    dice = state.dice_wanted
    if not dice:
        return Choice(_("Keep a die"), _("then roll the rest"), "", possible=False)
    risk = percent(bust_chance(dice, state.rules))
    so_many = counted("{count} die", "{count} dice", dice)
    title = _("All 6 again") if dice == ALL_DICE else so_many
    if state.final_round and not state.rules.final_bust_loses and not state.shortfall:
        safe = _("{chance} bust, points safe", chance=risk)
        return Choice(title, safe, _("{chance} bust, safe", chance=risk))
    short = _("{dice}, {chance} bust", dice=so_many, chance=risk)
    return Choice(title, _("{chance} chance of a bust", chance=risk), short)


def _bank_choice(state: State) -> Choice:
    if not state.keep:
        return Choice(_("Keep a die"), _("then bank"), "", possible=False)
    if state.shortfall:
        return Choice(shortfall(state), _("to get on the board"), shortfall(state), possible=False)
    total = state.scores[state.turn] + state.turn_points
    banks, behind = _("Bank {points}", points=state.turn_points), max(state.scores) - total
    if state.final_round and behind > 0:
        short = _("Lose by {points}", points=behind)
        return Choice(banks, _("and lose by {points}", points=behind), short)
    return Choice(banks, _("takes you to {points}", points=total), banks)


def _news(story: Story, seats: Sequence[Seat], lingering: bool) -> Note:
    if not (story.happenings and story.before):
        return Note()
    ending, rules = story.happenings[0], story.before.rules
    facts = {"name": seats[ending.seat].name, "points": ending.points}
    if isinstance(ending, Bust | Spared) and not lingering:
        # Another player is up by now, so nothing may shout at them.
        told = _("{name} keeps {points}", **facts)
        return Note(detail=_("{name} went bust", **facts) if isinstance(ending, Bust) else told)
    if isinstance(ending, Bust):
        lost = _("{name} loses {points}", **facts) if ending.points else _("Nothing scores")
        if ending.points and story.before.final_round and not rules.final_bust_loses:
            lost = _("A first bank needs {points}", points=rules.opening)
        return Note(_("Bust!"), lost, Mood.BAD, story.at)
    if isinstance(ending, Spared):
        return Note(_("Bust, but safe!"), _("{name} keeps {points}", **facts), Mood.GOOD, story.at)
    if any(isinstance(later, GotOnTheBoard) for later in story.happenings):
        return Note(_("On the board!"), _("{name} banks {points}", **facts), Mood.GOOD, story.at)
    gain = Joined("", ("+", ending.points))
    return Note(gain, _("{name} banks", name=facts["name"]), Mood.PLAIN, story.at)
