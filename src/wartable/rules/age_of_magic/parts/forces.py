"""Characters and parties, for the builder, `check` and `cards`. The game has no points."""

from collections.abc import Mapping, Sequence

from wartable.formats.content import content_glossary
from wartable.formats.parts.forces import Forces, RosterCard, Tally
from wartable.formats.spec import validated
from wartable.kernel.json_data import Json
from wartable.rules.age_of_magic.display.pieces import (
    CHARACTERISTICS,
    abilities_of,
    describe_weapon,
    glyph_of,
)
from wartable.rules.age_of_magic.model.points import signed, written
from wartable.rules.age_of_magic.reading.forces import ForceSpec, force_files
from wartable.rules.age_of_magic.reading.house_rules import plugin_knacks
from wartable.rules.age_of_magic.reading.profiles import (
    PACKAGE,
    ProfileSpec,
    armoury_of,
    built_in_profiles,
    profile_of,
)


class MagicForces(Forces):
    profile_spec = ProfileSpec
    force_spec = ForceSpec
    entries = "characters"
    stat_line = "Sellsword: ST 2, CO 1, Combat 4, Melee 5, Athletics 4, Weapon Broadsword, Armour 6"

    def profiles(self) -> Sequence[Json]:
        return built_in_profiles()

    def forces(self) -> Mapping[str, Json]:
        return force_files()

    def card(self, profile: Json) -> RosterCard:
        spec = validated(ProfileSpec, profile, "The character")
        sheet = profile_of(spec, armoury_of([spec]))
        stats = [(label, signed(getattr(sheet, key))) for key, label in CHARACTERISTICS.items()]
        rules = [(line["label"], line["value"]) for line in abilities_of(sheet)]
        rules += [(i.name, describe_weapon(i)) for i in (sheet.weapon, sheet.shield) if i]
        if (steed := sheet.steed) is not None:
            bite = f"{written(steed.bite_attack)}/{written(steed.bite_damage)}"
            kick = f"{written(steed.kick_attack)}/{written(steed.kick_damage)}"
            rules.append((steed.name, f"bite {bite}, kick {kick}, quality {signed(sheet.quality)}"))
        rules += [(name, content_glossary(PACKAGE)[name]) for name in spec.spells]
        rules += [(rule.name, rule.summary()) for rule in spec.house_rules]
        rules += [(name, plugin_knacks()[name].summary) for name in spec.abilities]
        rules += [(name, "") for name in spec.traits]
        group = "Riders" if steed else "Casters" if spec.spells else "Fighters"
        glyph = glyph_of(sheet, sheet.weapon, steed is not None)
        return RosterCard(spec.name, 0, stats, rules, spec.summary, glyph, group)

    def tally(self, force: Json, limit: int | None = None) -> Tally:
        spec = validated(ForceSpec, force, "The force")
        armoury_of(profile for _, profile in spec.members())
        return Tally([0] * len(spec.characters), None, spec.broken())
