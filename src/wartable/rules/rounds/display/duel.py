"""`wartable odds rounds`: one action against a fresh character on open ground."""

from wartable.formats.parts.forces import name_key
from wartable.formats.spec import validated
from wartable.formats.stat_lines import read_stat_line, stats_named
from wartable.kernel.enumeration import Odds, solve
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import Exchange, Source
from wartable.kernel.table import Table
from wartable.rules.rounds.actions.effects import Attempt, affect
from wartable.rules.rounds.display.odds import TONES, amount_in_words, outcome_of, terms_of
from wartable.rules.rounds.display.words import action_in_words, cost_of
from wartable.rules.rounds.model.figure import USE, Figure, Order
from wartable.rules.rounds.reading.profiles import ProfileSpec, ability_names, find_profile
from wartable.rules.rounds.reading.setups import opening, resolve


def duel(attacker: Source, defender: Source) -> Exchange:
    """An attacker may name its action, as in "Ysolde: Fireburst". Otherwise it uses its first."""
    wanted = ""
    if isinstance(attacker, str) and not stats_named(ProfileSpec, attacker):
        attacker, _, wanted = attacker.partition(":")
    forces = [_force("Attacker", attacker), _force("Defender", defender)]
    fight = opening(resolve({"name": "A duel", "forces": forces}, None, ()))
    actor, target = fight.figures
    slot = _slot(actor, wanted.strip())
    action = actor.profile.actions[slot]
    attempt = Attempt(fight, actor, Order(USE, slot, target.number, target.x, target.y), target)

    def run(table: Table) -> list[str]:
        twin = fight.copy()
        succeeded = affect(twin, twin, table, attempt)
        struck = twin.figures[target.number]
        return [outcome_of(target, struck, succeeded), str(target.health - struck.health)]

    both = solve(run)
    fates, losses = both.chances
    terms = [f"{term['label']} {term['value']}" for term in terms_of(attempt)]
    notes = [
        f"{actor.name} uses {action.name} ({cost_of(action)}). {action_in_words(action)}",
        f"{', '.join(terms)}." if terms else "It needs no roll.",
        amount_in_words(attempt, losses),
        f"{target.name} has all {target.health} Health. They are alone, on open ground.",
    ]
    outcomes = [outcome for outcome in TONES if outcome != "healed"]
    odds = Odds([fates], both.samples, both.assumed)
    return Exchange([("defender", target.name)], outcomes, odds, list(filter(None, notes)))


def _force(role: str, source: Source) -> Json:
    if isinstance(source, str) and stats_named(ProfileSpec, source):
        typed = {"name": role, **read_stat_line(ProfileSpec, source, ability_names())}
        profile = validated(ProfileSpec, typed, f"The {role.lower()}")
    else:
        profile = find_profile(source.strip() if isinstance(source, str) else source, [])
    document = profile.model_dump(mode="json", exclude_none=True)
    return {"name": role, "characters": [{"profile": profile.name}], "profiles": [document]}


def _slot(actor: Figure, wanted: str) -> int:
    attacks = {
        a.name: slot for slot, a in enumerate(actor.profile.actions) if a.is_hostile and not a.moves
    }
    if not attacks:
        raise BadInputError(
            f'{actor.name} has no attack. Give it one, as in "Attack +3, Damage 2d6".'
        )
    for name, slot in attacks.items():
        if not wanted or name_key(name) == name_key(wanted):
            return slot
    raise unknown_name("attack", wanted, attacks)
