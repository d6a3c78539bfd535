"""The rules that plug-ins have added, by ruleset and name."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from wartable.kernel.errors import BadInputError
from wartable.kernel.names import check_overrides, unknown_name
from wartable.kernel.registry import is_ruleset, ruleset_ids
from wartable.plugins.loading import load_standing_plugins, plugin_hash

Class = TypeVar("Class", bound=type)


class PluginRule(NamedTuple):
    name: str
    summary: str
    # A subclass of the class that its ruleset documents for plug-ins.
    made_by: type[Any]

    @property
    def code(self) -> str:
        """The hash of the plug-in that defines it."""
        return plugin_hash(self.made_by.__module__)


_rules: defaultdict[str, dict[str, PluginRule]] = defaultdict(dict)


def house_rule(ruleset: str, name: str) -> Callable[[Class], Class]:
    """Marks a class as the rule of this name. Its docstring is the summary on cards."""

    def register(made_by: Class) -> Class:
        if not is_ruleset(ruleset):
            raise unknown_name("ruleset", ruleset, ruleset_ids())
        check_overrides(made_by)
        rival = _rules[ruleset].get(name)
        if rival is not None and rival.made_by.__module__ != made_by.__module__:
            raise BadInputError(f"Another plug-in has already defined {name} for {ruleset}.")
        summary = " ".join((made_by.__doc__ or "A house rule from a plug-in.").split())
        _rules[ruleset][name] = PluginRule(name, summary, made_by)
        # Taken now, since its file may be edited while this process runs.
        plugin_hash(made_by.__module__)
        return made_by

    return register


def plugin_rules(ruleset: str, base: type = object) -> Mapping[str, PluginRule]:
    """What plug-ins add to a ruleset. Ask at each use, since one may be loaded at any time."""
    load_standing_plugins()
    for rule in _rules[ruleset].values():
        if not issubclass(rule.made_by, base):
            raise BadInputError(
                f"The plug-in rule {rule.name} must extend {base.__module__}.{base.__name__}."
            )
    return _rules[ruleset]
