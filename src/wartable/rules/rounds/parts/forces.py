"""Characters and forces, for the builder and the lab. There are no points."""

from collections.abc import Mapping, Sequence

from wartable.formats.parts.forces import Forces, RosterCard, Tally
from wartable.formats.spec import validated
from wartable.kernel.json_data import Json
from wartable.plugins.registry import plugin_rules
from wartable.rules.rounds.display.words import action_in_words, cost_of, feature_in_words
from wartable.rules.rounds.model.profile import Profile
from wartable.rules.rounds.reading.forces import ForceSpec, find_force, force_files
from wartable.rules.rounds.reading.profiles import ProfileSpec, built_in_profiles, common_actions


class Casts(Forces):
    profile_spec = ProfileSpec
    force_spec = ForceSpec
    entries = "characters"
    stat_line = "Cave Troll HP 30 Def 8 Will 7 Arm 2 Spd 5 Att +3 Dmg 2d6+1, Last Stand"

    def profiles(self) -> Sequence[Json]:
        return built_in_profiles()

    def forces(self) -> Mapping[str, Json]:
        return force_files()

    def card(self, profile: Json) -> RosterCard:
        spec = validated(ProfileSpec, profile, "The profile")
        played = Profile(spec.played())
        numbers = {"HP": spec.health, "Def": spec.defence, "Will": spec.will, "Arm": spec.armour}
        stats = [(label, str(number)) for label, number in numbers.items()]
        stats.append(("Spd", f"{spec.speed:g} m"))
        if spec.spell_dice:
            stats.append(("SD", str(spec.spell_dice)))
        common = [action.model_dump(exclude_none=True) for action in common_actions()]
        rules = [
            (action.name, f"{cost_of(action)}. {action_in_words(action)}")
            for action in played.actions
            if action.document not in common
        ]
        rules += [(rule["name"], feature_in_words(rule)) for rule in played.document["house_rules"]]
        rules += [(name, plugin_rules("rounds")[name].summary) for name, _ in played.plugins]
        rules += [(trait, "") for trait in spec.traits]
        subtitle = " · ".join(filter(None, [spec.summary, spec.band.capitalize()]))
        return RosterCard(spec.name, 0, stats, rules, subtitle, spec.glyph, spec.group)

    def tally(self, force: Json, limit: int | None = None) -> Tally:
        spec = find_force(force)
        return Tally([0] * len(spec.characters), None, spec.broken_limits())

    def assumed(self, profile: Json) -> Sequence[str]:
        if profile.get("damage") or profile.get("actions"):
            return ()
        return ["It has no Damage and no actions, so it can only move and defend."]
