"""All that the announcer can say. Each line is a clip, made beforehand from these words."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import combinations_with_replacement

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
RIVALS = ("rookie", "contender", "champ")
#: A race can go on past this, and then its rounds are not numbered.
NUMBERED_ROUNDS = 3
#: An entry that is out by more than this is not told by how many.
NEAR_MISS = 5


class Line(StrEnum):
    PICK_A_GAME = "Which game shall we play?"
    WHICH_SUMS = "Adding, or taking away?"
    WHO_IS_PLAYING = "Who wants to play?"
    PICK_A_RIVAL = "Pick your rival!"
    CHOOSE_WITH_ROLL = "Press the flashing button to play."
    GO_ON = "Press the flashing button to go on."
    PRESS_ROLL = "Press the flashing button to roll."
    PRESS_ENTER = "When your numbers add up, press enter."
    #: In place of those OF_FLASHING, when nothing is.
    PRESS_THE_BIG_ONE = "Press the big button that is lit."
    LET_GO = "Let go, and wait for the light."
    ADD_THE_DICE = "Add up the dice, and press numbers that make the same."
    TAKE_FROM_TWELVE = "Take the dice from twelve, and press what is left."
    ROLL_OR_BANK = "Roll again, or press enter to keep your points."
    PRESS_A_NUMBER = "Press one of the glowing numbers."
    SIGN = "A new top score! Pick your letters."
    STILL_PLAYING = "Are you still playing? Press any button."
    INTO_THE_RING = "Into the ring!"
    TO_THE_TABLE = "Take your seats!"
    EXTRA_ROUND = "One more round!"
    TRY_AGAIN = "Try again!"
    TAKEN = "That one is taken. Find another way!"
    HOLD_ON = "Hold on! Give them a chance."
    NO_WAY = "No way to make it!"
    KNOCKOUT = "It's a knockout!"
    NO_POINT = "No point this time."
    END_OF_ROUND = "That's the end of the round."
    BUST = "Oh no, that's a bust!"
    HOT_DICE = "Hot dice!"
    ON_THE_BOARD = "You're on the board!"
    FINAL_ROUND = "It's the final round!"
    DRAW = "It's a draw!"
    EVERY_SUM = "You got them all right!"
    WELL_PLAYED = "Well played!"
    GOOD_TRY = "Good try! Have another go."
    PICK_A_LOOK = "Pick your boxer!"
    PICK_A_COLOUR = "Now pick a color!"  # as the recognisers spell it
    PICK_LETTERS = "Pick your letters."
    FIND_YOUR_BOXER = "Which boxer is yours?"
    WELCOME = "Welcome to the club!"
    WELCOME_BACK = "Welcome back!"
    NEW_BELT = "You've won a belt!"
    NEW_BEST = "That's your best ever!"
    TO_THE_BAG = "Time to train! Hit the bag!"
    TIME_UP = "Time's up!"
    THATS_IT = "That's it!"
    GETTING_BETTER = "You're getting better!"
    COUNT_THEM = "Count the dots."
    COUNT_THE_REST = "Count the dots that are left."
    PRESS_THE_LIT = "Press the numbers that are lit."
    TOO_MANY = "That's too many."
    TOO_FEW = "That's not enough."


OF_FLASHING = frozenset(line for line in Line if "flashing" in line)


def round_begins(number: int) -> str:
    return f"Round {NUMBERS[number]}!" if number <= NUMBERED_ROUNDS else Line.EXTRA_ROUND


def whose_turn(player: int) -> str:
    return f"Your turn, {_name(player)}!"


def wins(who: int | str) -> str:
    """`who` is a player's number, from 1, or one of RIVALS."""
    return f"The winner is {_name(who)}!"


def takes_the_point(who: int | str) -> str:
    return f"That's a point for {_name(who)}!"


def adding(dice: tuple[int, ...]) -> str:
    small, big = sorted(dice)
    return f"{NUMBERS[big].title()} plus {NUMBERS[small]} makes {NUMBERS[big + small]}."


def taking_away(total: int) -> str:
    return f"Twelve take away {NUMBERS[total]} equals {NUMBERS[12 - total]}."


def out_by(surplus: int) -> str:
    """`surplus` is what was entered less the target, and is not 0."""
    if abs(surplus) > NEAR_MISS:
        return Line.TOO_MANY if surplus > 0 else Line.TOO_FEW
    # "Four too many" would sound like two numbers.
    gap = NUMBERS[abs(surplus)]
    return f"That's too many, by {gap}." if surplus > 0 else f"You need {gap} more."


def now_make(target: int) -> str:
    return f"Now you make {NUMBERS[target]}."


def make_from_two(target: int) -> str:
    """For somebody who has typed the right answer's digits."""
    return f"Yes, {NUMBERS[target]}! Now make it from two numbers."


def _name(who: int | str) -> str:
    return f"player {NUMBERS[who]}" if isinstance(who, int) else f"the {who}"


def every_line() -> Iterator[str]:
    yield from map(str, Line)
    yield from map(round_begins, range(1, NUMBERED_ROUNDS + 1))
    yield from map(wins, range(1, 7))
    yield from map(wins, RIVALS)
    yield from map(takes_the_point, (1, 2))
    yield from map(takes_the_point, RIVALS)
    yield from map(whose_turn, range(1, 7))
    yield from map(adding, combinations_with_replacement(range(1, 7), 2))
    yield from map(taking_away, range(2, 12))
    yield from (out_by(sign * gap) for sign in (1, -1) for gap in range(1, NEAR_MISS + 1))
    yield from map(now_make, range(1, 13))
    yield from map(make_from_two, range(10, 13))
