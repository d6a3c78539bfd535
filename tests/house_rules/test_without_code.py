"""Abilities and pleas that are documents."""

import json
from fractions import Fraction

import pytest

import wartable
from tests.hordes import stage as hordes
from tests.shieldbash.stage import NORTH, SMALL, Stage, terrain
from wartable.analysis.conformance.suite import Trial, check_games
from wartable.formats.parts.house_rules import HouseRules
from wartable.kernel.errors import BadInputError
from wartable.kernel.moment import first_moment
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.rules.hordes.reading.house_rules import HouseRuleSpec
from wartable.rules.shieldbash.combat.modifiers import target_number
from wartable.rules.shieldbash.house.modifier import Condition
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.fighter import Guard
from wartable.sdk.display.previews import preview_at

SHIELDBASH = find_ruleset("shieldbash")
FORMS = part_of(SHIELDBASH, HouseRules)
HAIL = FORMS.kinds()[1]["example"]
PROFILE = {"name": "X", "skill": 12, "might": "2d6", "toughness": 6, "points": 20}


def knack(**fields):
    return [{"name": "Knack", **fields}]


def odds(attacker, defender):
    flags = {"action": "attack", "defender-status": "ready"}
    return SHIELDBASH.exchange(PROFILE | attacker, PROFILE | defender, flags).odds.chances[1]


@pytest.mark.parametrize(
    ("modifies", "owner", "same_as"),
    [
        ("skill", 0, ({"skill": 14}, {})),
        ("might", 0, ({"might": "2d6+2"}, {})),
        ("enemy-skill", 1, ({"skill": 14}, {})),
        ("enemy-might", 1, ({"might": "2d6+2"}, {})),
        ("toughness", 1, ({}, {"toughness": 8})),
    ],
)
def test_a_modifier_gives_the_odds_of_the_stat_that_it_changes(modifies, owner, same_as):
    # Against one who cannot strike back, so that there is only the one blow.
    def harmless(attacker, defender):
        flags = {"action": "attack", "defender-status": "discombobulated"}
        return SHIELDBASH.exchange(PROFILE | attacker, PROFILE | defender, flags).odds.chances

    pair = [{}, {}]
    pair[owner] = {"house_rules": knack(modifies=modifies, amount=2)}
    assert harmless(*pair) == harmless(*same_as) != harmless({}, {})


def test_a_modifier_keeps_to_its_kind_of_attack_and_its_people():
    plain = odds({}, {})
    assert odds({"house_rules": knack(attacks="ranged")}, {}) == plain
    hater = {"house_rules": knack(foe="jaarls")}
    assert odds(hater, {"people": "Kuld"}) == plain
    assert odds(hater, {"people": "Jaarl"})["unharmed"] < plain["unharmed"]


def _setting(name, value, of=0):
    return lambda fighters, attack: setattr((*fighters, attack)[of], name, value)


def _friend(at, abilities="Elite", side=0, **fields):
    return lambda stage: stage.fighter(side, abilities, at, **fields)


BESIDE_HIM, BESIDE_THE_FOE = (15 + SMALL, 15), (15 + SMALL, 15 - SMALL)
SHIELDED = {"shield": -2, "people": "Elvorix"}
# What makes each condition differ from two plain fighters face to face.
CHANGES = {
    "charge": {"then": _setting("charging", True, 2)},
    "from-behind": {"foe": {"facing": NORTH}},
    "counterattack": {"then": _setting("is_counterattack", True, 2)},
    "wounded": {"then": _setting("wounded", True)},
    "discombobulated": {"then": _setting("discombobulated", True)},
    "on-guard": {"then": _setting("guard", Guard.MELEE)},
    "unmoved": {"then": _setting("moved", True)},
    "in-shieldwall": {"own": SHIELDED, "third": _friend(BESIDE_HIM, **SHIELDED)},
    "higher": {"terrain": [terrain("slope", 10, 14.7, 10, 4)]},
    "entangled": {"terrain": [terrain("entanglement", 10, 15, 10, 4)]},
    "in-water": {"terrain": [terrain("shallow-water", 10, 14.7, 10, 4)]},
    "outnumbered": {"third": _friend(BESIDE_HIM, side=1)},
    "alone": {"third": _friend((18, 15))},
    "near-leader": {"third": _friend((18, 15), "Leadership (2/2)")},
    "foe-discombobulated": {"then": _setting("discombobulated", True, 1)},
    "foe-outnumbered": {"third": _friend(BESIDE_THE_FOE)},
    "foe-large": {"foe": {"base": 40}},
    "foe-shielded": {"foe": {"shield": -1}},
    "foe-leads": {"foe": {"abilities": ["Hero"]}},
}


def applies(condition, own=(), foe=(), third=None, then=None, terrain=()):
    stage = Stage(terrain=terrain)
    owner = stage.fighter(0, house_rules=knack(when=[condition]), **dict(own))
    enemy = stage.facing(owner, **dict(foe))
    if third:
        third(stage)
    fighters = stage.fighter_of(owner), stage.fighter_of(enemy)
    attack = Attack("Attack", *fighters)
    if then:
        then(fighters, attack)
    target_number(stage.battle, attack)
    return ("Knack", 1) in attack.terms


@pytest.mark.parametrize("condition", [condition.value for condition in Condition])
def test_each_condition_holds_only_when_it_should(condition):
    holds_at_first = condition in ("unmoved", "alone")
    assert applies(condition) is holds_at_first
    assert applies(condition, **CHANGES[condition]) is not holds_at_first


def hail_stage(plea=HAIL, **stage):
    stage = Stage(**stage)
    priest = stage.fighter(0, house_rules=[plea])
    friend = stage.fighter(0, at=(13.5, 9))
    enemies = [stage.fighter(1, at=at) for at in ((15, 9), (16.5, 9), (15, 4))]
    return stage, priest, friend, enemies


def test_a_plea_is_offered_on_each_enemy_in_range():
    stage, priest, _, _ = hail_stage()
    pleas = [key for key in stage.options(priest) if key.startswith("plea")]
    assert pleas == ["plea-hailstones:2", "plea-hailstones:3"]


@pytest.mark.parametrize(
    ("dice", "mights", "shaken"),
    [
        ([2, 6], [8, 8], "CD"),
        ([1, 6], [8, 8, 8], "BCD"),
        ([3, 4], [6], "C"),
        ([1, 1], [], "A"),
    ],
)
def test_each_row_of_a_plea_falls_on_whom_it_names(dice, mights, shaken):
    stage, priest, friend, enemies = hail_stage()
    stage.act(priest, "plea-hailstones:2", dice, *mights)
    assert "".join(f.name for f in (priest, friend, *enemies) if f.discombobulated) == shaken
    assert priest.fought


def test_a_row_may_cost_froth():
    stage, priest, _, _ = hail_stage(froth=(2, 0))
    stage.act(priest, "plea-hailstones:2", [1, 3])
    assert stage.froth == (1, 0)


def test_a_plea_on_a_friend_can_raise_him_or_put_him_on_guard():
    rows = {"neutral": {"effect": "recover"}, "positive": {"effect": "guard"}}
    balm = {"kind": "plea", "name": "Balm", "target": "friend", "surges": 2, "outcomes": rows}
    stage, priest, friend, _ = hail_stage(balm)
    friend.discombobulated = True
    stage.act(priest, "plea-balm:1", [3, 3])
    assert (friend.condition, stage.battle.spent) == ("fine", 2)
    stage, priest, friend, _ = hail_stage(balm)
    stage.act(priest, "plea-balm:1", [3, 6])
    assert friend.guard is Guard.MELEE


def test_a_pleas_preview_has_its_table_and_exact_odds():
    stage, priest, _, _ = hail_stage()
    moment = first_moment(stage.state, 1).after(f"activate:{priest.number}")
    preview = preview_at(SHIELDBASH.presenter(), moment, "plea-hailstones:2")
    assert "1/1 (1 in 36): the caller is Discombobulated." in [n["text"] for n in preview["notes"]]
    own = {share["outcome"]: share["fraction"] for share in preview["bars"][1]["shares"]}
    assert Fraction(own["discombobulated"]) == Fraction(1, 36)


def ruled_force():
    profile = PROFILE | {"house_rules": [HAIL, FORMS.kinds()[0]["example"]]}
    return {"name": "Xs", "fighters": [{"profile": "X", "count": 3}], "profiles": [profile]}


def test_the_scripted_bot_calls_a_house_plea_in_games_that_conform():
    setup = SHIELDBASH.prepare("first-game", [ruled_force(), "foragers"], (), 0)
    findings = check_games(SHIELDBASH, [Trial(setup, 1, ("scripted",) * 2)], scrutiny=0.05)
    assert findings.failures == []
    assert findings.verbs["plea-hailstones"] > 0


def test_a_record_carries_its_house_rules(tmp_path):
    game = wartable.new_game("shieldbash", seed=1, forces=[ruled_force(), "foragers"])
    game.save(tmp_path / "game.json")
    setup = json.loads((tmp_path / "game.json").read_text("utf-8"))["setup"]
    scene = SHIELDBASH.presenter().scene(SHIELDBASH.start(setup).seen_by(0))
    traits = {t["label"]: t["value"] for t in scene["pieces"]["0"]["card"]["traits"]}
    assert traits["Headlong"] == "+2 to his Might, when the attack is a Charge."


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ({"name": "hard-to-kill"}, "an ability of the book's"),
        ({"name": "A", "amount": 0}, "does nothing"),
        ({"name": "A", "amount": 99}, "amount"),
        ({"name": "A", "when": ["raining"]}, "when"),
        ({"name": "A", "range": 3}, 'only for kind = "plea"'),
        ({"kind": "plea", "name": "A"}, "At least one row"),
        (HAIL | {"outcomes": {"mixed": {"effect": "hit", "might": "900d6"}}}, "1 to 8 dice"),
    ],
)
def test_a_faulty_rule_is_refused_with_the_cause(rule, complaint):
    with pytest.raises(BadInputError, match=complaint):
        FORMS.summary(rule)


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_form_starts_from_a_valid_rule_and_offers_only_what_is_taken(ruleset):
    forms = part_of(find_ruleset(ruleset), HouseRules)
    for kind in forms.kinds() if forms else ():
        assert forms.summary(kind["example"])
        for entry in (entry for section in kind["sections"] for entry in section["inputs"]):
            if entry["type"] == "choices" and "." not in entry["key"]:
                for pick in entry["picks"]:
                    assert forms.summary(kind["example"] | {entry["key"]: [pick["value"]]})


@pytest.mark.parametrize(
    ("rule", "enemy", "counts"),
    [
        ({}, "blades", True),
        ({"against": ["mounted"]}, "knights", True),
        ({"against": ["mounted"]}, "blades", False),
        ({"against": ["hero"]}, "aerial-hero", True),
        ({"combat": "shooting"}, "blades", False),
        ({"when": ["good-going", "foe-general"]}, "blades", True),
        ({"when": ["good-going", "moved"]}, "blades", False),
        ({"when": ["bad-going"]}, "blades", False),
    ],
)
def test_a_hordes_modifier_counts_only_when_it_should(rule, enemy, counts):
    stage = hordes.Stage(hordes.ours("spears"), hordes.theirs(enemy, general=True))
    stage[0].recruit.abilities = [HouseRuleSpec(name="Pikes", amount=2, **rule).made()]
    assert stage.modifiers() == ({"Pikes": 2} if counts else {})


def test_a_hordes_army_brings_its_rules_to_the_table():
    line = {"troop": "spears", "count": 4, "general": True, "house_rules": [{"name": "Pikes"}]}
    ruleset = find_ruleset("hordes")
    setup = ruleset.prepare(None, [{"name": "Pikemen", "elements": [line]}, "realm"], (), 1)
    scene = ruleset.presenter().scene(ruleset.start(setup).seen_by(0))
    assert scene["pieces"]["1"]["card"]["traits"][0] == {
        "label": "Pikes",
        "value": "+1 in any combat.",
    }
