"""A ruleset's own classes, as type parameters, so that its hooks need no downcast.

Each may be left out: `Ledger` takes any state, and `Ledger[Skirmish]` takes a `Skirmish`.
"""

from typing import Any

from typing_extensions import TypeVar

from wartable.kernel.decision import Decision
from wartable.kernel.state import State, View

OwnState = TypeVar("OwnState", bound=State, default=Any)
OwnView = TypeVar("OwnView", bound=View, default=Any)
OwnDecision = TypeVar("OwnDecision", bound=Decision, default=Any)
