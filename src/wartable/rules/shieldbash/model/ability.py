"""The hooks that a special ability can take part in.

A fighter's abilities run in the order of their names. In one attack the hooks run like this:

1. `prepare_attack`, the attacker's
2. `brace`, the target's
3. `adjust_attack`, the attacker's; `adjust_defence`, the target's; `aid_skill`, every watcher's
4. the roll, then `after_roll`, the target's
5. the Might roll, then `soften` and `evade`, the target's, and `on_fall` if he is removed
6. `counterattack_penalty`, the target's
7. `after_attack`, every standing fighter's

A watcher is an ability that bears on other fighters than its owner. An ability object is shared by
every copy of a game, so whatever it must remember goes in its owner's marks.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from wartable.kernel.table import Table

if TYPE_CHECKING:
    from wartable.rules.shieldbash.model.action import Action
    from wartable.rules.shieldbash.model.attack import Attack, Harm
    from wartable.rules.shieldbash.model.battle import Battle
    from wartable.rules.shieldbash.model.fighter import Fighter, Status
    from wartable.rules.shieldbash.model.profile import Profile
    from wartable.rules.shieldbash.model.scenario import Recruit


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability:
    def __init__(self, name: str, value: int = 0, second_value: int = 0) -> None:
        self.name: Final = name
        # The X and Y of a name such as Leadership (X/Y).
        self.value: Final = value
        self.second_value: Final = second_value

    # Once for each profile.

    def includes(self) -> list[Ability]:
        """Other abilities that come with it."""
        return []

    def equip(self, profile: Profile) -> None:
        """Set the profile's traits, and add actions."""

    def actions_against(self) -> list[Action]:
        """Actions that every fighter gains in a battle where someone has it."""
        return []

    def needs_weapons(self) -> bool:
        """Whether it is lost with the weapons that a swimmer drops."""
        return False

    def is_watcher(self) -> bool:
        return False

    def follows_attacks(self) -> bool:
        """Whether it needs `after_attack`, which is called only in a game where some do."""
        return False

    def lend_forms(self, owner: int, recruits: list[Recruit]) -> None:
        """Add to the forms that other fighters can take, as a mount does for its riders."""

    # Turns and actions.

    def on_start(self, battle: Battle, owner: Fighter) -> None:
        """Before deployment."""

    def on_stone(self, battle: Battle, table: Table, owner: Fighter) -> None:
        """A Stone has been drawn, for either side."""

    def forbids(self, battle: Battle, owner: Fighter, action: Action) -> str:
        """Why its owner may not take an action, or nothing. `equip` must set `is_restricted`."""
        return ""

    def on_action(self, battle: Battle, table: Table, owner: Fighter, action: Action) -> None:
        """Its owner is about to take an action."""

    def after_step(self, battle: Battle, table: Table, owner: Fighter) -> None:
        """For watchers: any action has been played out."""

    # Movement.

    def on_setting_out(self, battle: Battle, owner: Fighter) -> None:
        """Its owner is about to move, in any way of his own."""

    def surprises(self, owner: Fighter, enemy: Fighter) -> bool:
        """Whether the enemy cannot turn to face its owner, who is coming at him."""
        return False

    def on_contact(self, battle: Battle, table: Table, owner: Fighter, mover: Fighter) -> None:
        """An enemy has moved into contact with its owner, who was Ready."""

    # Attacks.

    def prepare_attack(self, battle: Battle, table: Table, attack: Attack) -> None:
        """The attacker's choices before the roll."""

    def brace(self, battle: Battle, table: Table, attack: Attack) -> None:
        """The target's choices before the roll."""

    def adjust_attack(self, battle: Battle, attack: Attack) -> None:
        """Add the attacker's modifiers. It changes nothing but the attack."""

    def adjust_defence(self, battle: Battle, attack: Attack) -> None:
        """Add the target's modifiers. It changes nothing but the attack."""

    def aid_skill(self, battle: Battle, owner: Fighter, fighter: Fighter) -> int:
        """For watchers: what it adds to a fighter's Skill."""
        return 0

    def after_roll(self, battle: Battle, attack: Attack) -> None:
        """The attacker has rolled against its owner."""

    def soften(self, owner: Fighter, harm: Harm) -> Harm:
        """What a Might roll's harm comes to for its owner. It changes nothing."""
        return harm

    def evade(self, battle: Battle, table: Table, attack: Attack, harm: Harm) -> bool:
        """True if it has dealt with the harm, which then does not befall its owner."""
        return False

    def on_fall(self, battle: Battle, table: Table, owner: Fighter, fate: Status) -> Status:
        """Its owner has just been removed. It gives the fate that stands."""
        return fate

    def counterattack_penalty(self, attack: Attack) -> int | None:
        """The Skill modifier of the counterattack that it grants, if it grants one."""
        return None

    def compels_counterattack(self) -> bool:
        """False if its owner's commander may withhold the counterattack that it grants."""
        return True

    def after_attack(
        self, battle: Battle, table: Table, owner: Fighter, attack: Attack, hit: bool
    ) -> None:
        """Anyone's attack that was rolled for has been played out, with any reply to it."""

    # Recovery.

    def aid_recovery(self, battle: Battle, owner: Fighter, fighter: Fighter) -> int:
        """For watchers: what it adds to the Target of a fighter's recovery roll."""
        return 0

    def assures_recovery(self, battle: Battle, owner: Fighter, fighter: Fighter) -> bool:
        """For watchers: whether a fighter recovers with no roll."""
        return False
