"""Options as actions from one small, fixed vocabulary.

An option is spelled as its verb, its piece and the digits of its variant. A word is asked for only
where the options differ in it. One index for every combination would need tens of thousands.
"""

from collections.abc import Sequence

from wartable.kernel.decision import NO_PIECE, Option

# Verbs that the ruleset does not list, such as a plug-in's, take these in the order of the menu.
SPARE_VERBS = 8
DIGIT_BASE = 32
DIGIT_PLACES = 3

Spelling = tuple[int, ...]


class Vocabulary:
    """Pieces come last, so that every other index is the same for any size of force."""

    def __init__(self, verbs: Sequence[str], pieces: int) -> None:
        powers = [DIGIT_BASE**place for place in reversed(range(DIGIT_PLACES))]
        self.names = [
            f"variant {digit} × {power}" if power > 1 else f"variant {digit}"
            for power in powers
            for digit in range(DIGIT_BASE)
        ]
        self._places = [(at * DIGIT_BASE, power) for at, power in enumerate(powers)]
        self._first_spare = len(self.names)
        self.names += [f"other verb {number}" for number in range(SPARE_VERBS)]
        self._verbs = {verb: len(self.names) + at for at, verb in enumerate(verbs)}
        self.names += verbs
        self._no_piece = len(self.names)
        self.names += ["no piece", *(f"piece {number}" for number in range(pieces))]

    def spelled(self, options: Sequence[Option]) -> dict[Spelling, Option]:
        """An option that the vocabulary cannot tell from an earlier one is left out."""
        unlisted = list(dict.fromkeys(o.verb for o in options if o.verb not in self._verbs))
        verbs = self._verbs
        if unlisted:
            spares = range(self._first_spare, self._first_spare + SPARE_VERBS)
            verbs = verbs | dict(zip(unlisted, spares, strict=False))
        found: dict[Spelling, Option] = {}
        for option in options:
            piece = self._no_piece + option.piece - NO_PIECE
            if option.verb in verbs and piece < len(self.names):
                digits = [at + option.variant // power % DIGIT_BASE for at, power in self._places]
                found.setdefault((verbs[option.verb], piece, *digits), option)
        return found


class Speller:
    """One decision, a word at a time."""

    def __init__(self, vocabulary: Vocabulary, options: Sequence[Option]) -> None:
        self._left = vocabulary.spelled(options)
        self.said: Spelling = ()
        self._say_the_obvious()

    @property
    def next_words(self) -> set[int]:
        return {spelling[len(self.said)] for spelling in self._left}

    def say(self, word: int) -> Option | None:
        """The option, once the words so far leave only one."""
        at = len(self.said)
        self._left = {words: option for words, option in self._left.items() if words[at] == word}
        if len(self._left) == 1:
            return next(iter(self._left.values()))
        self.said = (*self.said, word)
        self._say_the_obvious()
        return None

    def _say_the_obvious(self) -> None:
        while len(self._left) > 1 and len(words := self.next_words) == 1:
            self.said = (*self.said, words.pop())
