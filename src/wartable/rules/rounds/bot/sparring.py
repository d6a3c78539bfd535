"""How dangerous and how tough a character is: what the rules make of it against an average foe."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from wartable.kernel.decision import NO_PIECE
from wartable.rules.rounds.actions.budget import is_repeat, pay, why_barred
from wartable.rules.rounds.bot.prospects import prospect_of
from wartable.rules.rounds.model.action import Action, Condition
from wartable.rules.rounds.model.field import Field
from wartable.rules.rounds.model.fight import Fight
from wartable.rules.rounds.model.figure import ENEMIES, NO_SLOT, PARTY, USE, Figure, Mark, Order
from wartable.rules.rounds.model.profile import Profile
from wartable.rules.rounds.model.scenario import Rules, Scenario

# The share of the attacks on a character that need no roll.
_SURE_SHARE: Final = 0.25


def _attack(roll: str) -> dict[str, object]:
    numbers = ["spell_dice", "uses", "area", "move", "push"]
    attack: dict[str, object] = {"name": "Attack", "summary": "", "timing": "instant"}
    attack.update({"target": "enemy", "range": 0.5, "roll": roll, "bonus": 4, "damage": "2d6"})
    attack.update({"half_on_miss": False, "heal": "", "duration": 1, "concentration": False})
    attack.update(dict.fromkeys(numbers, 0))
    return attack


_PARTNER: Final = Profile(
    {
        "name": "Sparring partner",
        "band": "ordinary",
        "tells": "nothing",
        "health": 16,
        "defence": 9,
        "will": 8,
        "armour": 1,
        "speed": 6,
        "size": 1,
        "spell_dice": 0,
        "house_rules": [],
        "abilities": [],
        "actions": [_attack("defence"), _attack("none")],
    }
)
_RING: Final = Field({"width": 20, "height": 20, "ground": "grass", "terrain": []})


class Mettle:
    def __init__(self, deals: float, suffers: float) -> None:
        # The damage of its best Turn with an attack that never runs out, and of an attack on it.
        self.deals: Final = deals
        self.suffers: Final = suffers


@lru_cache(maxsize=1024)
def mettle_of(rules: Rules, profile: Profile, condition: Condition | None) -> Mettle:
    """Unhurt, alone with its foe on open ground, and bearing the condition if there is one."""
    figure = Figure(0, profile.name, PARTY, profile, 5.0, 10.0)
    partner = Figure(1, _PARTNER.name, ENEMIES, _PARTNER, 15.0, 10.0)
    if condition is not None:
        figure.marks = [Mark(condition, 0, NO_SLOT, 1, False, NO_PIECE)]
    fight = Fight(Scenario("Sparring", ["", ""], ["", ""], [], _RING, rules, 2), [figure, partner])
    deals = 0.0
    for slot, action in enumerate(profile.actions):
        if action.damage is not None and not action.uses and not action.spell_dice:
            each = _mean_damage(fight, figure, action, partner)
            deals = max(deals, each * _uses_a_turn(rules, figure.copy(), slot) / action.turns)
    rolled, sure = [_mean_damage(fight, partner, attack, figure) for attack in _PARTNER.actions]
    return Mettle(deals, (1.0 - _SURE_SHARE) * rolled + _SURE_SHARE * sure)


def _mean_damage(fight: Fight, actor: Figure, action: Action, target: Figure) -> float:
    return prospect_of(fight, actor, action, target).damage.mean


def _uses_a_turn(rules: Rules, figure: Figure, slot: int) -> int:
    uses = 0
    while not why_barred(rules, figure, slot) and not is_repeat(figure, slot, figure.number):
        pay(figure, Order(USE, slot, figure.number))
        uses += 1
    return uses
