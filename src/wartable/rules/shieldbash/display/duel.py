"""`wartable odds shieldbash`: one exchange between two fighters, face to face on open ground."""

from wartable.kernel.enumeration import solve
from wartable.kernel.errors import BadInputError
from wartable.kernel.ruleset import Exchange, Source
from wartable.kernel.table import Table
from wartable.rules.shieldbash.actions.melee import MeleeAttack, PowerfulBlow, Shieldbash
from wartable.rules.shieldbash.actions.roster import provide_actions
from wartable.rules.shieldbash.combat.hit import explain
from wartable.rules.shieldbash.combat.might import toughness_against
from wartable.rules.shieldbash.combat.modifiers import target_number
from wartable.rules.shieldbash.combat.outcome import worst_of
from wartable.rules.shieldbash.display.outcomes import ASSUMPTIONS, TONES
from wartable.rules.shieldbash.model.action import Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.face_to_face import face_to_face
from wartable.rules.shieldbash.model.fighter import Guard
from wartable.rules.shieldbash.model.values import BOOK
from wartable.rules.shieldbash.reading.library import find_profile
from wartable.rules.shieldbash.reading.profiles import ProfileSpec
from wartable.rules.shieldbash.reading.stat_line import is_stat_line, read_stat_line

_ACTIONS = {action.verb: action for action in (MeleeAttack(), Shieldbash(), PowerfulBlow())}


def duel(attacker: Source, defender: Source, verb: str, status: str) -> Exchange:
    specs = [_read(attacker, "Attacker"), _read(defender, "Defender")]
    if verb == "shieldbash" and not specs[0].shield:
        raise BadInputError(
            "A Shieldbash needs a shield. Give the attacker one, such as 'Shield -2'."
        )
    if status == "wounded" and not specs[1].built().has("Hard to Kill"):
        raise BadInputError("Only a defender who is Hard to Kill can be Wounded.")
    battle = _face_to_face(specs, status)
    action = _ACTIONS[verb]

    def run(table: Table) -> list[str]:
        after = battle.copy()
        action.perform(after, table, after.fighters[0], Pick(action, 1))
        return [worst_of(*pair) for pair in zip(battle.fighters, after.fighters, strict=True)]

    odds = solve(run)
    assumed = dict.fromkeys(text for kind, text in ASSUMPTIONS.items() if kind in odds.assumed)
    blow = action.blow(battle, battle.fighters[0], battle.fighters[1])
    number = target_number(battle, blow)
    notes = [
        (
            f"{action.name}: hits on {number} or less ({explain(blow)}), "
            f"then Might {blow.might} against Toughness {toughness_against(blow)}."
        ),
        "They are already in contact, on 20 mm bases, with no Froth.",
        f"Assumes that {'; '.join(assumed)}." if assumed else "",
        *(f"{trait} has no rule available." for spec in specs for trait in spec.traits),
    ]
    subjects = [("attacker", specs[0].name), ("defender", specs[1].name)]
    return Exchange(subjects, list(TONES), odds, [note for note in notes if note])


def _read(source: Source, role: str) -> ProfileSpec:
    if isinstance(source, str) and is_stat_line(source):
        spec = read_stat_line(source, role)
    else:
        spec = find_profile(source)
    return spec.model_copy(update={"base": 20})


def _face_to_face(specs: list[ProfileSpec], status: str) -> Battle:
    battle = face_to_face([s.built() for s in specs], [s.name for s in specs], BOOK, 0.0)
    provide_actions(battle.scenario)
    for fighter in battle.fighters:
        for ability in fighter.profile.abilities:
            ability.on_start(battle, fighter)
    defender = battle.fighters[1]
    defender.discombobulated = status == "discombobulated"
    defender.wounded = status == "wounded"
    defender.guard = Guard.MELEE if status == "on-guard" else Guard.NONE
    return battle
