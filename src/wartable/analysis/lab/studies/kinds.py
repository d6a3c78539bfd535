"""The study that a plan asks for. Each kind is imported only when it is wanted."""

from __future__ import annotations

from wartable.analysis.lab.batch import sides_in
from wartable.analysis.lab.studies.plans import Plan
from wartable.analysis.lab.studies.study import Study
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset


def study_of(plan: Plan) -> Study:
    """Whatever is wrong with the plan is raised here, before any game is played."""
    if plan.kind != "simulate":
        sides = sides_in(find_ruleset(plan.ruleset).catalogue(), plan.scenario)
        if sides > 2:
            raise BadInputError(
                f"A {plan.kind} compares two sides, and this scenario has {sides}."
                " Pick a scenario for two, or use simulate."
            )
    if plan.kind == "sweep":
        from wartable.analysis.lab.studies.variations import plan_sweep

        return plan_sweep(plan)
    if plan.kind == "balance":
        from wartable.analysis.lab.studies.balance import plan_balance

        return plan_balance(plan)
    from wartable.analysis.lab.studies.duel import Duel

    return Duel(plan.batch())
