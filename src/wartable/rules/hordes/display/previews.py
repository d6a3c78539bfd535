"""What a choice would do: where it ends, what it costs, and the odds of the fights that follow."""

from wartable.geometry.shapes import COMPASS, Base
from wartable.kernel.decision import Option
from wartable.kernel.dry_run import DryRun, Forecast, Watch
from wartable.kernel.enumeration import Enumeration
from wartable.kernel.rehearsal import Run
from wartable.kernel.scene import Preview, Stat, Tone
from wartable.kernel.words import signed
from wartable.rules.hordes.combat.close import pending_combats
from wartable.rules.hordes.combat.factors import Combat, close_combat, is_bogged
from wartable.rules.hordes.combat.magic import spell_targets, weave
from wartable.rules.hordes.combat.shooting import aim_at, targets_of
from wartable.rules.hordes.combat.turning import turn_to_face
from wartable.rules.hordes.display.forecasts import (
    battle_in,
    chance_of_loss,
    forecast_fight,
    watch_combat,
)
from wartable.rules.hordes.display.labels import label_of, pips
from wartable.rules.hordes.display.odds import TONES, terms_of, versus
from wartable.rules.hordes.display.reach import range_marks
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.element import Element
from wartable.rules.hordes.model.questions import Question
from wartable.rules.hordes.model.terrain import MIDDLE
from wartable.rules.hordes.movement.march import March, Way
from wartable.rules.hordes.movement.orders import MoveQuestion
from wartable.rules.hordes.movement.pips import MOVE_COST, SURCHARGE, surcharges
from wartable.rules.hordes.sequence.placement import DEPLOYMENT_DEPTH, Place
from wartable.sdk.display.marks import area, arrow, points_of, pose_of
from wartable.sdk.display.previews import (
    add_bar,
    add_findings,
    add_note,
    add_open_warning,
    blank_preview,
)

_MOST_WARNINGS = 4


def preview_of(
    battle: Battle, question: Question, option: Option, dry_run: DryRun
) -> Preview | None:
    preview = blank_preview(label_of(battle, question, option))
    if isinstance(option, Way) and isinstance(question, MoveQuestion):
        _show_move(preview, dry_run, question.march, option)
    elif isinstance(option, Place):
        _show_place(preview, dry_run, battle, battle.elements[question.piece], option)
    elif option.verb == "fight":
        own, enemy = battle.elements[option.piece], battle.elements[option.variant - 1]
        preview["title"] = "Close combat"
        _show_combat(preview, dry_run, close_combat(battle, own, enemy))
    elif option.verb in ("shoot", "bespell"):
        _show_distant(preview, dry_run, battle, option.verb == "shoot", option.piece, {})
    elif question.kind in ("shooter", "caster"):
        answers = {question.kind: option.key}
        _show_distant(preview, dry_run, battle, question.kind == "shooter", question.other, answers)
    elif option.verb == "end":
        _show_what_follows(preview, dry_run, battle)
    elif option.verb == "edge":
        ux, uy = COMPASS[2 * option.variant]
        out = MIDDLE - DEPLOYMENT_DEPTH / 2
        band = Base(MIDDLE + ux * out, MIDDLE + uy * out, ux, uy, MIDDLE, DEPLOYMENT_DEPTH / 2)
        preview["shapes"] = [{**area(band, "zone"), "side": question.seat}]
    elif question.kind == "pursue" and option.verb == "yes":
        _show_pursuit(preview, dry_run, battle, question.piece)
    else:
        return None
    return preview


def _show_move(preview: Preview, dry_run: DryRun, march: March, way: Way) -> None:
    battle, movers = march.battle, march.movers
    preview["title"] += f" · {pips(way.cost)}"
    preview["pose"] = pose_of(way.ends[0])
    route = [march.starts[0], *(leg[0] for leg in way.legs)]
    preview["path"] = points_of((base.x, base.y) for base in route)
    others = {str(m.number): pose_of(end) for m, end in zip(movers[1:], way.ends[1:], strict=True)}
    if way.conformed is not None:
        others[str(way.conformer)] = pose_of(way.conformed)
        add_note(preview, "Contact: the lone enemy lines up with your group.")
    if others:
        preview["others"] = others
    extras: list[Stat] = [
        {"label": why, "value": signed(SURCHARGE)} for why in surcharges(battle, movers)
    ]
    if way.cost > march.cost:
        extras.append({"label": "Further along the road", "value": f"+{way.cost - march.cost}"})
    if extras:
        total: Stat = {"label": "PIPs", "value": str(way.cost), "rule": "PIP"}
        preview["terms"] = [{"label": "A move", "value": str(MOVE_COST)}, *extras, total]
    for mover, end in zip(movers, way.ends, strict=True):
        preview["shapes"] += range_marks(mover, end)
    _show_arrival(preview, dry_run, battle, [mover.number for mover in movers])
    if preview["bars"]:
        for term in extras:
            add_note(preview, f"{term['label']}: {term['value']} PIP.")


def _show_place(
    preview: Preview, dry_run: DryRun, battle: Battle, element: Element, place: Place
) -> None:
    preview["pose"] = pose_of(place.base)
    preview["shapes"] = range_marks(element, place.base)
    if place.verb == "place":
        preview["title"] = element.name
    _show_arrival(preview, dry_run, battle, [element.number])


def _show_arrival(preview: Preview, dry_run: DryRun, battle: Battle, movers: list[int]) -> None:
    """What awaits them there, and the combats that they start or change, the first in full."""
    runs: list[Run] = []

    def warnings(run: Run) -> dict[str, Tone]:
        runs.append(run)
        return _hazards(run, movers)

    forecasts = [dry_run.forecast(Watch(warnings=warnings, until=lambda _: True))]
    known = {_summary(combat) for combat in _combats_to_come(battle)[1]}
    faced, combats = _combats_to_come(battle_in(runs[0]))
    for combat in combats:
        if _summary(combat) not in known:
            forecasts.append(forecast_fight(dry_run, faced, combat, in_full=not preview["bars"]))
            if preview["bars"]:
                _add_line(preview, forecasts[-1], combat)
            else:
                _add_odds(preview, forecasts[-1], combat)
    add_findings(preview, *forecasts)


def _hazards(run: Run, numbers: list[int]) -> dict[str, Tone]:
    after = battle_in(run)
    movers = [after.elements[number] for number in numbers]
    found: dict[str, Tone] = {}
    if run.waiting is not None and run.waiting.kind == "pursue":
        found[f"{after.elements[run.waiting.piece].name} may pursue."] = "warning"
    if any(is_bogged(after, mover, mover.base) for mover in movers):
        hindered = signed(after.scenario.values.hindered)
        found[f"Bad going: {hindered} in any combat here."] = "warning"
    if any(not m.troop.aerial and after.field.water_under(m.base) for m in movers):
        found["Rivers: it ends in the water."] = "warning"
    for shooter in after.elements if after.bound else []:
        for target in targets_of(after, shooter):
            if len(found) < _MOST_WARNINGS and (shooter in movers or target in movers):
                tone: Tone = "good" if shooter in movers else "warning"
                found[f"{shooter.name} can shoot at {target.name}."] = tone
    return found


def _combats_to_come(battle: Battle) -> tuple[Battle, list[Combat]]:
    """Once everyone has turned to face."""
    faced = battle.copy()
    turn_to_face(faced, Enumeration({}))
    return faced, [close_combat(faced, own, enemy) for own, enemy in pending_combats(faced)]


def _summary(combat: Combat) -> tuple[int, ...]:
    first, second = combat.first, combat.second
    numbers = (first.element.number, second.element.number)
    return (*numbers, first.factor, second.factor, len(first.helpers))


def _add_odds(preview: Preview, forecast: Forecast, combat: Combat) -> None:
    preview["terms"] = terms_of(combat)
    for subject, own in (("first", combat.first), ("second", combat.second)):
        add_bar(preview, forecast, subject, own.element.name, own.element.side, TONES)


def _add_line(preview: Preview, forecast: Forecast, combat: Combat) -> None:
    own, enemy = combat.first.element, combat.second.element
    risk, hope = chance_of_loss(forecast, "first"), chance_of_loss(forecast, "second")
    text = (
        f"{own.name} v {enemy.name}, {versus(combat)}: {hope:.0%} to kill, {risk:.0%} to be lost."
    )
    tone: Tone = "good" if hope > risk else "warning" if risk > hope else "neutral"
    add_open_warning(preview, text, tone, forecast.hangs_on or "if fought first")


def _show_combat(preview: Preview, dry_run: DryRun, combat: Combat) -> None:
    """One that the choice itself starts."""
    forecast = dry_run.forecast(watch_combat(combat))
    _add_odds(preview, forecast, combat)
    add_findings(preview, forecast)


def _show_distant(
    preview: Preview,
    dry_run: DryRun,
    battle: Battle,
    is_shot: bool,
    target: int,
    answers: dict[str, str],
) -> None:
    trial = battle.copy()
    combat = (aim_at if is_shot else weave)(trial, Enumeration(answers), trial.elements[target])
    ends = (combat.first.element.base, combat.second.element.base)
    preview["shapes"] = [arrow([(base.x, base.y) for base in ends], "sight")]
    _show_combat(preview, dry_run, combat)


def _show_what_follows(preview: Preview, dry_run: DryRun, battle: Battle) -> None:
    faced, combats = _combats_to_come(battle)
    left = "can pay for a spell" if spell_targets(faced) else "will go unspent"
    add_note(preview, f"{pips(battle.pips)} {left}.")
    forecasts = [forecast_fight(dry_run, faced, combat, in_full=False) for combat in combats]
    for forecast, combat in zip(forecasts, combats, strict=True):
        _add_line(preview, forecast, combat)
    add_findings(preview, *forecasts)


def _show_pursuit(preview: Preview, dry_run: DryRun, battle: Battle, pursuer: int) -> None:
    moved: dict[int, Base] = {}

    def outcomes(run: Run) -> dict[str, str]:
        pairs = zip(battle.elements, battle_in(run).elements, strict=True)
        ends = {e.number: e.base for was, e in pairs if pose_of(was.base) != pose_of(e.base)}
        moved.update(ends)
        return {str(number): str(pose_of(end)) for number, end in ends.items()}

    dry_run.forecast(Watch(outcomes))
    preview["pose"] = pose_of(moved.pop(pursuer))
    if moved:
        preview["others"] = {str(number): pose_of(end) for number, end in moved.items()}
