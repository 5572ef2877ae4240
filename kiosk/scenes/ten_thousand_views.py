"""What a game of Ten Thousand says."""

import collections
from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from kiosk.games.dice import Dice
from kiosk.games.scoring import (
    ALL_DICE,
    SET_POINTS,
    HouseRules,
    keep_score,
    scoring_faces,
    set_name,
)
from kiosk.games.ten_thousand import Event, Happening, Phase, State
from kiosk.scenes.match import Match, Seats, seat_players
from kiosk.scenes.words import counted, percent, who_won
from kiosk.strategy.ten_thousand_player import Move, bust_chance, is_solved
from kiosk.views import (
    LONG_AGO,
    Choice,
    Counter,
    DiceView,
    FeltView,
    Mood,
    Note,
    PageView,
    Player,
    ResultView,
    Row,
    SeatView,
    Standing,
    Theme,
)

HOW_MANY = ("", "one", "two", "three", "four", "five", "six")


@dataclass(frozen=True)
class Story:
    """What the last action did, which the state alone no longer tells."""

    before: State | None = None
    events: tuple[Event, ...] = ()
    at: float = LONG_AGO
    #: The turn is over, but is still on show.
    lingering: bool = False
    #: Whose dice lie on the table in the roll-off.
    roll_off: tuple[int, ...] = ()
    news: Note | None = None
    refusal: Note | None = None
    chances: tuple[float, ...] = ()


def introduction(state: State) -> PageView:
    rules = state.rules
    aim = f"Bank {rules.goal:,} " + ("to win" if state.players > 1 else "in few turns")
    rows = Row("1s, 5s and triples score"), Row("Roll on, or bank them"), Row(aim)
    return PageView("Ten Thousand", rows, Theme.FELT, dice=(1, 5, 3, 3, 3))


def final_round_page(state: State, players: Sequence[Player], now: float) -> PageView:
    closer = players[state.closer or 0]
    rows = [
        Row(f"{closer.name} has {state.scores[closer.seat]:,}"),
        Row("One more turn to beat it"),
    ]
    if not state.rules.final_bust_loses:
        rows.append(Row("A bust keeps its points"))
    return PageView("Final round!", tuple(rows), Theme.FELT, since=now, shout=True)


def name_keep(keep: Dice, rules: HouseRules) -> str:
    if (name := set_name(keep, rules)) and keep_score(keep, rules) == SET_POINTS:
        return name
    kinds = collections.Counter(keep).most_common()
    words = (f"a {face}" if n == 1 else f"{HOW_MANY[n]} {face}s" for face, n in kinds)
    return ", ".join(words).capitalize()


def describe_move(move: Move) -> str:
    dice = f"a {move.keep[0]}" if len(move.keep) == 1 else "-".join(map(str, move.keep))
    return f"keep {dice}, {'bank' if move.bank else 'roll'}"


def slip_story(state: State, players: Sequence[Player], move: Move, best: Move) -> str:
    turn = len(state.history[state.turn]) + 1
    at_stake = replace(state, keep=move.keep).turn_points
    did = f"{'banked' if move.bank else 'rolled on with'} {at_stake:,}"
    return f"{players[state.turn].name} {did} in turn {turn}. Better: {describe_move(best)}."


def felt(state: State, seats: Seats, story: Story, throw: DiceView) -> FeltView:
    players = seat_players(seats)
    turn = story.events[0].seat if story.lingering and story.events else state.turn
    turns_taken = len(state.history[turn]) + (not story.lingering)
    view = FeltView(
        seats=tuple(_seat(state, story, player, throw.tumbling) for player in players),
        turn=turn,
        goal=state.rules.goal,
        footer="Final round"
        if state.final_round
        else f"Turn {turns_taken} · to {state.rules.goal:,}",
        throw=throw,
        final_round=state.final_round,
    )
    if state.phase is Phase.ROLL_OFF or story.roll_off:
        return _roll_off(view, state, story, players)
    if throw.tumbling:
        aside = () if state.hot_dice else state.aside + state.keep
        points = state.turn_points
        return structs.replace(view, aside=aside, carried=points, at_stake=Counter(points))
    if state.phase is Phase.CHOOSING:
        return _choosing(view, state, story)

    news = story.news or _news(story, players)
    if story.lingering and story.events[0].what is not Happening.BANKED:
        dead = (False,) * len(throw.faces)
        return structs.replace(view, caption=news, kept=dead, live=dead)
    player = players[turn]
    # Past the second seat, or after a computer's, a player's number does not tell the panel.
    side = "" if player.panel == turn else (" (left)", " (right)")[player.panel or 0]
    prompt = f"{player.name} rolls" if seats[turn] else f"{player.name}: ROLL{side}"
    risk = f"{percent(bust_chance(ALL_DICE, state.rules))} bust"
    view = structs.replace(view, throw=DiceView(), caption=news)
    return view if story.lingering else structs.replace(view, prompt=Note(prompt, risk))


def result(state: State, match: Match) -> ResultView:
    players, winners = seat_players(match.setup.seats), state.winners or ()
    standings = [
        Standing(player, f"{score:,}", counted(len(turns), "turn"), player.seat in winners, turns)
        for player, score, turns in zip(players, state.scores, state.history, strict=True)
    ]
    standings.sort(key=lambda standing: -state.scores[standing.player.seat])
    headline = who_won(players, winners) if len(players) > 1 else f"Done in {standings[0].detail}!"
    lesson = None
    if match.slip:
        lesson = Note(f"Costliest choice: chances fell {match.slip.cost:.1%}", match.slip.story)
    elif is_solved(state):
        lesson = Note("No costly choices", "No decision gave much away.")
    return ResultView(headline, Theme.FELT, tuple(standings), lesson)


def _seat(state: State, story: Story, player: Player, tumbling: bool) -> SeatView:
    score = state.scores[player.seat]
    before = story.before.scores[player.seat] if story.before else score
    note = f"Needs {state.rules.opening:,}" if state.rules.opening and not score else ""
    if story.chances and state.phase is Phase.READY and not tumbling:
        note = f"{percent(story.chances[player.seat])} to win"
    return SeatView(player, Counter(score, before, story.at), note)


def _roll_off(view: FeltView, state: State, story: Story, players: Sequence[Player]) -> FeltView:
    throw = view.throw
    owners = tuple(players[s] for s in (state.contenders if throw.tumbling else story.roll_off))
    view = structs.replace(view, turn=None, owners=owners, footer="Roll-off")
    if throw.tumbling:
        return structs.replace(view, caption=Note("Highest die starts"))
    tied = state.phase is Phase.ROLL_OFF
    caption = "A tie: roll again" if tied else f"{players[state.turn].name} starts"
    highest = tuple(face == max(throw.faces) for face in throw.faces)
    return structs.replace(
        view, caption=Note(caption, since=throw.since), kept=highest, live=highest
    )


def _choosing(view: FeltView, state: State, story: Story) -> FeltView:
    rules, points = state.rules, state.turn_points
    wanted = collections.Counter(state.keep)
    kept = tuple(state.dice[:place].count(f) < wanted[f] for place, f in enumerate(state.dice))
    live = scoring_faces(state.dice, rules)

    caption = Note("Keep at least one die", mood=Mood.URGENT)
    if state.keep:
        worth = f"{name_keep(state.keep, rules)}  +{keep_score(state.keep, rules):,}"
        hot = Note("Hot dice!", worth, Mood.GOOD, story.at)
        caption = hot if state.hot_dice else Note(worth)
    return structs.replace(
        view,
        kept=kept,
        live=tuple(face in live for face in state.dice),
        aside=state.aside,
        carried=state.carried,
        at_stake=Counter(points, story.before.turn_points if story.before else points, story.at),
        caption=story.refusal or caption,
        roll=_roll_choice(state),
        bank=_bank_choice(state),
    )


def _roll_choice(state: State) -> Choice:
    dice = state.dice_wanted
    if not dice:
        return Choice("Keep a die", "then roll the rest", "", possible=False)
    risk = percent(bust_chance(dice, state.rules))
    forgiven = state.final_round and not state.rules.final_bust_loses and not state.shortfall
    title = "All 6 again" if dice == ALL_DICE else counted(dice, "die", "dice")
    if forgiven:
        return Choice(title, f"{risk} bust, points safe", f"{risk} bust, safe")
    return Choice(title, f"{risk} chance of a bust", f"{counted(dice, 'die', 'dice')}, {risk} bust")


def _bank_choice(state: State) -> Choice:
    if not state.keep:
        return Choice("Keep a die", "then bank", "", possible=False)
    if state.shortfall:
        missing = f"Need {state.shortfall:,} more"
        return Choice(missing, "to get on the board", missing, possible=False)
    total = state.scores[state.turn] + state.turn_points
    banks = f"Bank {state.turn_points:,}"
    if state.final_round and total < max(state.scores):
        behind = f"{max(state.scores) - total:,}"
        return Choice(banks, f"and lose by {behind}", f"Lose by {behind}")
    return Choice(banks, f"takes you to {total:,}", banks)


def _news(story: Story, players: Sequence[Player]) -> Note:
    if not story.events:
        return Note()
    event = story.events[0]
    name, points = players[event.seat].name, f"{event.points:,}"
    if event.what is Happening.BUST:
        lost = f"{name} loses {points}" if event.points else "Nothing scores"
        before = story.before
        if event.points and before and before.final_round and not before.rules.final_bust_loses:
            lost = f"A first bank needs {before.rules.opening:,}"
        return Note("Bust!", lost, Mood.BAD, story.at)
    if event.what is Happening.SAVED:
        return Note("Bust, but safe!", f"{name} keeps {points}", Mood.GOOD, story.at)
    if any(later.what is Happening.ON_THE_BOARD for later in story.events):
        return Note("On the board!", f"{name} banks {points}", Mood.GOOD, story.at)
    return Note(f"+{points}", f"{name} banks", Mood.PLAIN, story.at)
