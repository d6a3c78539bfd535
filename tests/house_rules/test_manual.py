"""The pages on scenarios, Tales and house rules say what is so."""

import re
import tomllib
from pathlib import Path

import pytest

from wartable.formats.user_files.reading import read_file
from wartable.kernel.registry import find_ruleset
from wartable.rules.hordes.reading import table_values as hordes
from wartable.rules.shieldbash.reading import table_values as shieldbash
from wartable.rules.shieldbash.reading.house_rules import HouseRuleSpec

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("spec", [shieldbash.RulesSpec, hordes.RulesSpec])
def test_every_table_value_is_listed_with_its_usual_value(spec):
    listed = {row[1]: row[0] for row in re.findall(r"` \| (\S+) \| (.*) \|", page("house-rules"))}
    for field in (field for field in spec.model_fields.values() if field.title):
        assert listed[field.title] == str(field.default).lower().removesuffix(".0")


def test_the_house_rules_shown_are_valid():
    values, rules = map(tomllib.loads, blocks("house-rules", "toml"))
    assert shieldbash.RulesSpec(**values["rules"]).made().recovery_target == 10
    made = [HouseRuleSpec(**rule).made().name for rule in rules["profiles"]["house_rules"]]
    assert made == ["Headlong", "Hailstones"]


def test_the_plugin_shown_is_the_example():
    [shown] = blocks("house-rules", "python")
    assert (ROOT / "examples/plugins/shieldbash_dodge.py").read_text("utf-8").endswith(shown)


def test_the_tale_shown_and_the_example_scenario_are_sound(tmp_path):
    (tmp_path / "ford.toml").write_text(blocks("tales", "toml")[0], "utf-8")
    assert read_file(tmp_path / "ford.toml").sound()["name"] == "Two Days at the Ford"
    well = read_file(ROOT / "examples/scenarios/the-well.toml").sound()
    setup = find_ruleset("shieldbash").prepare(well, None, (), 0)
    assert setup["scenario"]["rules"]["stray_shots"] is False
