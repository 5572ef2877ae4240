"""What the announcer can say, apart from the sums that each operation speaks for itself."""

from kiosk.text.words import Message, spoken

#: A race can go on past this, and then its rounds are not numbered.
NUMBERED_ROUNDS = 3
#: An entry that is out by more than this is not told by how many.
NEAR_MISS = 5
RIVALS = {
    "rookie": spoken("the rookie"),
    "contender": spoken("the contender"),
    "champ": spoken("the champ"),
}


class Line:
    """The lines that are always the same."""

    PICK_A_GAME = spoken("Which game shall we play?")
    WHO_IS_PLAYING = spoken("Who wants to play?")
    PICK_A_RIVAL = spoken("Pick your rival!")
    CHOOSE_WITH_ROLL = spoken("Press the flashing button to play.")
    GO_ON = spoken("Press the flashing button to go on.")
    PRESS_ROLL = spoken("Press the flashing button to roll.")
    PRESS_ENTER = spoken("When your numbers add up, press enter.")
    #: In place of those that are ABOUT_FLASHING, when no lamp flashes.
    PRESS_THE_BIG_ONE = spoken("Press the big button that is lit.")
    LET_GO = spoken("Let go, and wait for the light.")
    ROLL_OR_BANK = spoken("Roll again, or press enter to keep your points.")
    PRESS_A_NUMBER = spoken("Press one of the glowing numbers.")
    SIGN = spoken("A new top score! Pick your letters.")
    STILL_PLAYING = spoken("Are you still playing? Press any button.")
    INTO_THE_RING = spoken("Into the ring!")
    TO_THE_TABLE = spoken("Take your seats!")
    EXTRA_ROUND = spoken("One more round!")
    TRY_AGAIN = spoken("Try again!")
    TAKEN = spoken("That one is taken. Find another way!")
    HOLD_ON = spoken("Hold on! Give them a chance.")
    NO_WAY = spoken("No way to make it!")
    KNOCKOUT = spoken("It's a knockout!")
    NO_POINT = spoken("No point this time.")
    END_OF_ROUND = spoken("That's the end of the round.")
    BUST = spoken("Oh no, that's a bust!")
    HOT_DICE = spoken("Hot dice!")
    ON_THE_BOARD = spoken("You're on the board!")
    FINAL_ROUND = spoken("It's the final round!")
    DRAW = spoken("It's a draw!")
    EVERY_SUM = spoken("You got them all right!")
    WELL_PLAYED = spoken("Well played!")
    GOOD_TRY = spoken("Good try! Have another go.")
    PICK_A_LOOK = spoken("Pick your boxer!")
    PICK_A_COLOUR = spoken("Now pick a color!")  # as the recognisers spell it
    PICK_LETTERS = spoken("Pick your letters.")
    FIND_YOUR_BOXER = spoken("Which boxer is yours?")
    WELCOME = spoken("Welcome to the club!")
    WELCOME_BACK = spoken("Welcome back!")
    NEW_BELT = spoken("You've won a belt!")
    NEW_BEST = spoken("That's your best ever!")
    TO_THE_BAG = spoken("Time to train! Hit the bag!")
    TIME_UP = spoken("Time's up!")
    THATS_IT = spoken("That's it!")
    GETTING_BETTER = spoken("You're getting better!")
    PRESS_THE_LIT = spoken("Press the numbers that are lit.")
    TOO_MANY = spoken("That's too many.")
    TOO_FEW = spoken("That's not enough.")
    SECRET_CODE = spoken("Press your secret code.")
    WHO_IS_NEXT = spoken("Look who is next!")
    CHAMPION = spoken("We have a champion!")


ABOUT_FLASHING = frozenset({Line.CHOOSE_WITH_ROLL, Line.GO_ON, Line.PRESS_ROLL})


def round_begins(number: int) -> Message:
    if number > NUMBERED_ROUNDS:
        return Line.EXTRA_ROUND
    return spoken("Round {number}!", number=number)


def player(number: int) -> Message:
    """The announcer's name for a person. Those of the computers are in RIVALS."""
    return spoken("player {number}", number=number)


def whose_turn(name: Message) -> Message:
    return spoken("Your turn, {name}!", name=name)


def wins(name: Message) -> Message:
    return spoken("The winner is {name}!", name=name)


def takes_the_point(name: Message) -> Message:
    return spoken("That's a point for {name}!", name=name)


def out_by(surplus: int) -> Message:
    """How far out an entry was. `surplus` is the entry less the target, and is not 0."""
    if abs(surplus) > NEAR_MISS:
        return Line.TOO_MANY if surplus > 0 else Line.TOO_FEW
    if surplus > 0:  # "Four too many" would sound like two numbers
        return spoken("That's too many, by {number}.", number=surplus)
    return spoken("You need {number} more.", number=-surplus)


def now_make(target: int) -> Message:
    return spoken("Now you make {number}.", number=target)


def make_from_two(target: int) -> Message:
    """For somebody who has typed the right answer's digits."""
    return spoken("Yes, {number}! Now make it from two numbers.", number=target)
