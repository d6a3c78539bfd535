"""`wartable odds hordes`: two elements front to front, the attacker having just made contact."""

from wartable.formats.spec import validated
from wartable.geometry.contact import flush_against
from wartable.geometry.shapes import FRONT
from wartable.kernel.errors import BadInputError
from wartable.kernel.ruleset import Exchange, Source
from wartable.rules.hordes.combat.factors import close_combat
from wartable.rules.hordes.display.odds import TONES, explained, fight_odds
from wartable.rules.hordes.model.battle import muster
from wartable.rules.hordes.model.editions import RULEBOOK, SHEET, Edition
from wartable.rules.hordes.model.scenario import Recruit, Scenario
from wartable.rules.hordes.model.terrain import BOARD, MIDDLE, Feature, Field
from wartable.rules.hordes.reading.house_rules import abilities_of
from wartable.rules.hordes.reading.profiles import ProfileSpec, find_troop


def duel(attacker: Source, defender: Source, going: str, edition_name: str) -> Exchange:
    edition = RULEBOOK if edition_name == "rulebook" else SHEET
    recruits = [_recruit(source, side, edition) for side, source in enumerate((attacker, defender))]
    if recruits[0].troop.stronghold:
        raise BadInputError("A stronghold cannot attack. Name it as the defender.")
    everywhere = [(0.0, 0.0), (BOARD, 0.0), (BOARD, BOARD), (0.0, BOARD)]
    field = Field([Feature("brush", everywhere)] if going == "bad" else [])
    battle = muster(Scenario("A duel", ["Attacker", "Defender"], recruits, [field], edition, 1))
    first, second = battle.elements
    battle.place(second, second.base.moved(MIDDLE, MIDDLE))
    battle.place(first, flush_against(first.base, second.base, FRONT))
    first.moved = True
    combat = close_combat(battle, first, second)
    ground = "Both are in open bad going, such as brush" if going == "bad" else "The going is good"
    notes = [
        explained(combat.first),
        explained(combat.second),
        f"{ground}, and each has room to recoil or flee. Neither is a general.",
    ]
    subjects = [("attacker", first.name), ("defender", second.name)]
    return Exchange(subjects, list(TONES), fight_odds(battle, first, second), notes)


def _recruit(source: Source, side: int, edition: Edition) -> Recruit:
    """From a profile, or a troop type with any plug-in abilities, as in "Spears, Stakes"."""
    if isinstance(source, str):
        name, *plugins = source.split(",")
        troop = edition.troops[find_troop(name).id]
        recruit = Recruit(troop.name, side, troop)
        recruit.abilities = abilities_of([], [plugin for plugin in plugins if plugin.strip()])
        return recruit
    spec = validated(ProfileSpec, source, "The profile")
    recruit = Recruit(spec.name, side, spec.made_from(edition.troops[spec.troop]))
    recruit.abilities = abilities_of(spec.house_rules, spec.abilities)
    return recruit
