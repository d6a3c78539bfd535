"""A Skirmish's fighters, as the lab counts them."""

from functools import lru_cache

from wartable.kernel.json_data import Json
from wartable.rules.shieldbash.model.profile import Profile
from wartable.rules.shieldbash.model.scenario import Recruit
from wartable.rules.shieldbash.sequence.skirmish import Skirmish
from wartable.sdk.ledger import Entry, Ledger, Outcome

# An ability is used by taking one of the actions that it grants, or else by these answers.
ANSWERS = {
    "Assassin": ["assassin/yes"],
    "Dead-eye": [f"dead-eye/trade/{points}" for points in (1, 2, 3)],
    "Natural Weapons": ["natural-weapons", "counterattack/yes"],
    "Two Weapons": ["two-attacks", "parry/parry", "parry/counter"],
}
# These grant an action, but do their main work without it.
WORK_UNCHOSEN = {"Creature", "Creeping Death", "Dumb", "Hard to Kill", "Hero", "Horde", "Mount"}


class ShieldbashLedger(Ledger[Skirmish]):
    damage_unit = "casualties"
    turn_unit = "Rounds"

    def entries(self, state: Skirmish) -> list[Entry]:
        return [_entry(recruit) for recruit in state.battle.scenario.recruits]

    def outcome(self, state: Skirmish) -> Outcome:
        battle = state.battle
        remaining = [0 if fighter.lost else 1 for fighter in battle.fighters]
        return Outcome(remaining, min(battle.round, battle.scenario.rounds), battle.scenario.first)

    def faction(self, profile: Json) -> str:
        return str(profile.get("people", ""))


@lru_cache(maxsize=512)
def _entry(recruit: Recruit) -> Entry:
    profile, card = recruit.profile, recruit.card
    chosen = {}
    for ability in profile.listed_abilities:
        alone = Profile(profile.stats, 0, [ability], shoots=profile.shoots)
        answers = ANSWERS.get(ability.name) or [action.verb for action in alone.actions]
        if answers and ability.name not in WORK_UNCHOSEN:
            chosen[ability.name] = answers
    return Entry(
        recruit.side, recruit.name, card["name"], recruit.points, 1, chosen, card["traits"]
    )
