"""`balance`: a match-up matrix, and then games between forces drawn at random."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from wartable.analysis.lab.batch import plan_batch, warm_up
from wartable.analysis.lab.studies.balance_schedule import Schedule
from wartable.analysis.lab.studies.drafting import Draft, plan_draft
from wartable.analysis.lab.studies.plans import Plan
from wartable.analysis.lab.studies.study import Findings, force_names
from wartable.analysis.lab.studies.variations import force_document
from wartable.formats.parts.forces import name_key
from wartable.formats.user_files.profiles import forces_part
from wartable.formats.user_files.varying import standalone
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset
from wartable.kernel.ruleset import Source
from wartable.sdk.ledger import Ledger

MAX_MATRIX = 6
# A ready force is in the matrix if it spends at least this share of the points.
FULL_SIZE = 0.9


class Balance(Schedule):
    def findings(self) -> Findings:
        from wartable.analysis.lab.studies.balance_findings import BalanceFindings

        return BalanceFindings(self)


def plan_balance(plan: Plan) -> Balance:
    part = forces_part(find_ruleset(plan.ruleset))
    ledger = part_of(find_ruleset(plan.ruleset), Ledger)
    if ledger is None:
        raise BadInputError(f"{plan.ruleset} keeps no ledger, so its profiles cannot be costed.")
    profiles = _profiles(plan)
    draft = plan_draft(plan.ruleset, ledger, profiles, plan.points)
    rivals: Sequence[Source] = plan.forces or []
    if not rivals and plan.profiles is None:
        least = FULL_SIZE * draft.limit
        tallies = {key: part.tally(force, draft.limit) for key, force in part.forces().items()}
        rivals = [key for key, t in tallies.items() if t.points >= least and not t.broken]
    is_themed = not plan.forces and len(rivals) < 2
    matchup_games = plan.matrix_size
    rivals = (_themed(draft) if is_themed else rivals) if matchup_games else []
    # The largest forces stand for all, so a scenario that cannot hold them is refused now.
    largest = draft.built_round(0) or draft.force(plan.seed, 0)
    batch = plan_batch(
        plan.ruleset,
        scenario=plan.scenario,
        forces=[largest, largest],
        bots=plan.bots,
        settings=plan.settings,
        games=plan.games,
        seed=plan.seed,
        swaps=True,
    )
    for rival in rivals:
        warm_up(replace(batch, forces=(rival, rival)))
    names = force_names(plan.ruleset, rivals)
    return Balance(batch, draft, rivals, names, matchup_games, is_themed)


def _profiles(plan: Plan) -> Sequence[Json]:
    """Those that are given, or else those of the forces that are, or else all the built-in ones."""
    part = forces_part(find_ruleset(plan.ruleset))
    profiles = plan.profiles
    if profiles is None and plan.forces:
        documents = [force_document(part, force) for force in plan.forces]
        fielded = (
            profile for force in documents for profile in standalone(part, force)["profiles"]
        )
        profiles = list({name_key(profile["name"]): profile for profile in fielded}.values())
    profiles = list(part.profiles()) if profiles is None else profiles
    keys = [name_key(part.card(profile).name) for profile in profiles]
    if len(keys) < 2:
        raise BadInputError("A profile is costed against others, so the list needs at least two.")
    for key, profile in zip(keys, profiles, strict=True):
        if keys.count(key) > 1:
            raise BadInputError(f"Two profiles are called {profile['name']!r}. Rename one.")
    return profiles


def _themed(draft: Draft) -> list[Source]:
    """A force built round each profile, or round some that are spread evenly through the list."""
    count = len(draft.candidates)
    leads = sorted({at * count // MAX_MATRIX for at in range(MAX_MATRIX)})
    return [force for force in map(draft.built_round, leads) if force is not None]
