"""Dice beyond the seeded ones: sealed dice for online games, and real dice that are typed in."""

from __future__ import annotations

from hashlib import blake2b, sha256
from typing import Final

from wartable.kernel.events import Die, stored_dice
from wartable.kernel.generator import SPAN, Generator
from wartable.kernel.json_data import Json
from wartable.kernel.tape import stored_roll


def commitment_to(seed: str, host_entropy: str) -> str:
    """It covers the host's entropy too, or the host could pick that once the guests' is in."""
    return sha256(f"{seed}:{host_entropy}".encode()).hexdigest()


class Seal:
    """What an online game's dice come from, all in hexadecimal. `entropy` has the host's first."""

    def __init__(self, commitment: str, seed: str, entropy: list[str], rules: str = "") -> None:
        self.commitment: Final = commitment
        self.seed: Final = seed
        self.entropy: Final = entropy
        # The hash of the rules that the game began under. The first release did not note it.
        self.rules: Final = rules
        self.key: Final = sha256(":".join([seed, *entropy]).encode()).digest()

    def to_json(self) -> Json:
        return {"commitment": self.commitment, "seed": self.seed, "entropy": list(self.entropy)}


class SealedDice(Generator):
    """Keyed BLAKE2b of a counter, so that past rolls tell nothing of those to come.

    It notes every use of itself in `casts`, until an event takes them for the record.
    """

    def __init__(self, seal: Seal, used: int, casts: list[Json]) -> None:
        super().__init__(0, 0, 0, used)
        self.seal: Final = seal
        self.casts = list(casts)

    def copy(self) -> SealedDice:
        return SealedDice(self.seal, self.counter, self.casts)

    def to_json(self) -> Json:
        progress = {"used": int(self.counter), "casts": list(self.casts)}
        rules = {"rules": self.seal.rules} if self.seal.rules else {}
        return {"kind": "sealed", **self.seal.to_json(), **rules, **progress}

    def take_casts(self) -> list[Json]:
        casts, self.casts = self.casts, []
        return casts

    def face(self, sides: int = 6) -> int:
        face = self._number_below(sides) + 1
        last: Json = self.casts[-1] if self.casts else {}
        run = self.casts.pop()["faces"] if "faces" in last and last.get("sides", 6) == sides else []
        self.casts.append(stored_roll([*run, face], sides))
        return face

    def pick(self, bag: list[int]) -> int:
        value = bag[self._number_below(len(bag))]
        self.casts.append({"bag": list(bag), "value": value})
        return value

    def below(self, bound: int) -> int:
        value = self._number_below(bound)
        self.casts.append({"below": bound, "value": value})
        return value

    def next_word(self) -> int:
        return self.below(SPAN)

    def _number_below(self, bound: int) -> int:
        while True:
            used: int = self.counter
            self.counter += 1
            digest = blake2b(str(used).encode(), key=self.seal.key).digest()
            word = int.from_bytes(digest[:4], "big")
            if word < SPAN - SPAN % bound:
                return word % bound


class TypedDice(Generator):
    """Each roll waits for its faces. Draws are still seeded, since they may be secret."""

    def __init__(self, source: Generator, unreported: list[Die]) -> None:
        super().__init__(source.a, source.b, source.c, source.counter)
        # Dice that were typed and that no event has shown yet.
        self.unreported = list(unreported)

    def copy(self) -> TypedDice:
        return TypedDice(self, self.unreported)

    def to_json(self) -> Json:
        return {"kind": "typed", **stored_dice("unreported", self.unreported)}
