"""Which code a record was made by, and what to tell whoever opens it under other code."""

import json
from collections.abc import Iterator

from wartable._code_hash import rules_hash
from wartable.formats.record_format import Record
from wartable.formats.text import squashed
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Ruleset
from wartable.plugins.registry import plugin_rules

RULES_NOTICE = "This game was saved under another version of the rules. It goes on under these."
PLUGIN_NOTICE = "The plug-in that defines {} has changed since this game was saved."


def code_of(ruleset: Ruleset) -> Json:
    plugins = {name: rule.code for name, rule in plugin_rules(ruleset.id).items()}
    return {"rules": rules_hash(ruleset), "plugins": plugins}


def notices_of_change(record: Record, ruleset: Ruleset, goes_on: bool) -> Iterator[str]:
    if record.code is None:
        return
    today = code_of(ruleset)
    if record.code.rules != today["rules"] and goes_on:
        yield RULES_NOTICE
    for name, code in record.code.plugins.items():
        if today["plugins"].get(name, code) != code and _names(record, name):
            yield PLUGIN_NOTICE.format(name)


def _names(record: Record, rule: str) -> bool:
    """Whether a game has the rule: from its set-up, or on a figure that was added since."""
    text = json.dumps([record.setup, record.checkpoint], ensure_ascii=False)
    return squashed(rule) in squashed(text)
