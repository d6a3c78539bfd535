"""Musician: the Battle Hymn, the National Anthem and a Theme Song."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import within
from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.action import Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.froth import earn_froth
from wartable.rules.shieldbash.model.profile import Profile

EARSHOT: Final = 8.0

# A musician's marks: his song, and one more than the number of whoever a Theme Song is for.
SONG: Final = "song"
SONG_FOR: Final = "song for"
BATTLE_HYMN: Final = 1
NATIONAL_ANTHEM: Final = 2
THEME_SONG: Final = 3
SONG_NAMES: Final = ["", "Battle Hymn", "National Anthem", "Theme Song"]


class Musician(Ability):
    def equip(self, profile: Profile) -> None:
        profile.actions.append(Play())

    def is_watcher(self) -> bool:
        return True

    def on_stone(self, battle: Battle, table: Table, owner: Fighter) -> None:
        if (
            owner.side == battle.active
            and battle.piece_of(owner).able
            and owner.mark(SONG) == BATTLE_HYMN
        ):
            earn_froth(battle, table, owner.side, 1, "the Battle Hymn")

    def on_action(self, battle: Battle, table: Table, owner: Fighter, action: Action) -> None:
        if action.category is not Category.MOVEMENT and not _only_starts_a_move(action):
            owner.clear_mark(SONG)
            owner.clear_mark(SONG_FOR)

    def aid_recovery(self, battle: Battle, owner: Fighter, fighter: Fighter) -> int:
        return 1 if owner.mark(SONG) == NATIONAL_ANTHEM and _hears(battle, owner, fighter) else 0

    def aid_skill(self, battle: Battle, owner: Fighter, fighter: Fighter) -> int:
        return (
            1
            if owner.mark(SONG_FOR) == fighter.number + 1 and _hears(battle, owner, fighter)
            else 0
        )


def _only_starts_a_move(action: Action) -> bool:
    return action.verb in ("make-room", "pack", "wave")


def _hears(battle: Battle, musician: Fighter, fighter: Fighter) -> bool:
    piece = battle.piece_of(musician)
    return piece.able and within(piece.base, fighter.base, EARSHOT)


class Play(Action):
    """A Pick's variant is the song."""

    def __init__(self) -> None:
        super().__init__("play", "Play a tune", Category.OTHER, Needs.READY)
        self.rule = "Musician"

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        for song in (BATTLE_HYMN, NATIONAL_ANTHEM):
            if fighter.mark(SONG) != song:
                options.append(Pick(self, NO_PIECE, song))
        for friend in battle.fighters:
            famous = friend.standing and (friend.profile.is_hero or friend.profile.is_leader)
            fresh = friend.side == fighter.side and fighter.mark(SONG_FOR) != friend.number + 1
            if famous and fresh and _hears(battle, fighter, friend):
                options.append(Pick(self, friend.number, THEME_SONG))

    def label(self, battle: Battle, pick: Pick) -> str:
        return SONG_NAMES[pick.variant]

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        fighter.set_mark(SONG, pick.variant)
        if pick.variant == THEME_SONG:
            fighter.set_mark(SONG_FOR, pick.piece + 1)
        if table.reporting:
            text = f"{fighter.name} strikes up the {SONG_NAMES[pick.variant]}."
            table.report("order", text, fighter.number, pick.piece)
