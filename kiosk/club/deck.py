"""The facts for one bout of Career, and the order in which they come out.

A deck is dealt before the bout, from all that is known of the child, and is small. So a bout costs
the same to play and to save, however many facts its boxer has met.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import IN_A_ROW
from kiosk.club.placing import Search
from kiosk.frozen import replace

#: A fact that is still shaky comes again after this many others.
OTHERS_BETWEEN = 3
#: One sum in this many is an old fact, and so is the first.
REVIEW_EVERY = 4
#: With more than this share missed, only easy facts are asked until it is going better.
GOING_BADLY = 0.2


@dataclass(frozen=True)
class Deck:
    """Three piles of facts. A title fight has only `work`, which is asked straight through."""

    #: Facts to learn; old ones that are due to come back; and ones that the child is sure of.
    work: tuple[Fact, ...] = ()
    review: tuple[Fact, ...] = ()
    easy: tuple[Fact, ...] = ()
    #: Those of `work` that were missed last time, and so need two right answers.
    shaky: tuple[Fact, ...] = ()
    #: In a try-out, this chooses the facts until it is done.
    search: Search | None = None
    asked: tuple[Fact, ...] = ()
    #: The places in `asked` of those that were missed.
    missed: tuple[int, ...] = ()

    def next(self, luck: Random, taken: int | None = None) -> Fact:
        """The fact to ask. If it can be, it is not one whose answer is `taken` by a neighbour."""
        choices = self._choices(luck)
        best = next(choices)
        return (
            best if best.target != taken else next((f for f in choices if f.target != taken), best)
        )

    def _choices(self, luck: Random) -> Iterator[Fact]:
        """The best first."""
        if self.search and not self.search.is_done:
            yield from self.search.questions(self.asked, luck)
            return
        count = len(self.asked)
        work = [fact for fact in self.work if fact not in self.asked]
        review = [fact for fact in self.review if fact not in self.asked]
        # The one that has rested longest first.
        easy = sorted(self.easy, key=self._last_asked)
        if not easy:
            yield from (*work, *sorted(self.work, key=self._last_asked))
        is_going_badly = len(self.missed) > GOING_BADLY * (count + 1)
        if count == 0 or count - 1 in self.missed or is_going_badly:
            yield from easy
        yield from self._due_again()
        yield from review + work if count % REVIEW_EVERY == 0 else work + review
        yield from easy

    def noting(self, fact: Fact, right: bool) -> "Deck":
        search = self.search
        if search and not search.is_done:
            # What a try-out found too hard is not asked again.
            return replace(self, search=search.noting(right), asked=(*self.asked, fact))
        missed = self.missed if right else (*self.missed, len(self.asked))
        return replace(self, asked=(*self.asked, fact), missed=missed)

    def _last_asked(self, fact: Fact) -> int:
        return max((place for place, each in enumerate(self.asked) if each == fact), default=-1)

    def _due_again(self) -> list[Fact]:
        """The shaky facts that have not yet been right twice running, and have had their rest."""
        due = []
        for fact in dict.fromkeys((*self.shaky, *(self.asked[place] for place in self.missed))):
            places = [place for place, each in enumerate(self.asked) if each == fact]
            rested = places and places[-1] < len(self.asked) - OTHERS_BETWEEN
            if rested and (len(places) < IN_A_ROW or set(places[-IN_A_ROW:]) & set(self.missed)):
                due.append(fact)
        return sorted(due, key=lambda fact: self._last_asked(fact) in self.missed)
