"""Regiments and characters, for the lab's reports. A champion counts as part of his regiment."""

from collections.abc import Sequence

from wartable.kernel.json_data import Json
from wartable.rules.ninth_age.model.battle import Battle
from wartable.rules.ninth_age.model.unit import Unit
from wartable.rules.ninth_age.reading.mustering import NOT_IMPLEMENTED
from wartable.rules.ninth_age.sequence.game import NinthAgeState
from wartable.rules.ninth_age.sequence.victory import wounds_of
from wartable.sdk.ledger import Entry, Ledger, Outcome


class NinthAgeLedger(Ledger[NinthAgeState]):
    def entries(self, state: NinthAgeState) -> Sequence[Entry]:
        battle = state.battle
        return [
            Entry(
                unit.side,
                unit.name,
                unit.profile.name,
                unit.recruit.points,
                wounds_of(battle, unit)[1],
                unimplemented=[
                    name for name, rule, _ in unit.recruit.listed if rule == NOT_IMPLEMENTED
                ],
            )
            for unit in _pieces(battle)
        ]

    def faction(self, profile: Json) -> str:
        return str(profile.get("army", ""))

    def outcome(self, state: NinthAgeState) -> Outcome:
        battle = state.battle
        shares = [left / start for left, start in (wounds_of(battle, u) for u in _pieces(battle))]
        return Outcome(shares, (battle.turn + 1) // 2, battle.first)


def _pieces(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.units if unit.piece == unit.number]
