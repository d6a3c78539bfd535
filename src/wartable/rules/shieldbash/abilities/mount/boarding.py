"""Getting on and getting down."""

from __future__ import annotations

from wartable.geometry.contact import overlaps
from wartable.geometry.shapes import Base
from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.abilities.mount.party import MOUNT, form_on, party_of, seat, stand
from wartable.rules.shieldbash.combat.perils import settle
from wartable.rules.shieldbash.combat.shove import is_safe_step
from wartable.rules.shieldbash.model.action import Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter, Status
from wartable.rules.shieldbash.model.gait import GET_DOWN
from wartable.rules.shieldbash.model.mounts import mount_of
from wartable.rules.shieldbash.model.questions import Way
from wartable.rules.shieldbash.model.scenario import ON_FOOT
from wartable.rules.shieldbash.model.space import has_room, spots_beside, touches_enemy
from wartable.rules.shieldbash.movement.travel import step


class ClimbAboard(Action):
    def __init__(self) -> None:
        super().__init__("mount", "Mount up", Category.MOVEMENT, Needs.READY)
        self.rule = MOUNT

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        if fighter.form == ON_FOOT:
            for piece in battle.fighters:
                if piece.side == fighter.side and piece.touches(fighter) and piece.able:
                    mount = mount_of(battle, piece) or piece
                    if form_on(mount.number, False) in fighter.recruit.forms:
                        options.append(Pick(self, piece.number))

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        piece = battle.fighters[pick.piece]
        base, mount = piece.base, mount_of(battle, piece) or piece
        party = [fighter] if mount is piece else [*party_of(battle, piece), fighter]
        battle.remove(piece, Status.ABOARD)
        battle.remove(fighter, Status.ABOARD)
        seat(mount, party)
        battle.place(party[0], base)
        if table.reporting:
            table.report("move", f"{fighter.name} climbs onto {mount.name}.", party[0].number)


class Dismount(Action):
    """A Pick's piece is who gets down."""

    def __init__(self) -> None:
        super().__init__("dismount", "Dismount", Category.MOVEMENT, Needs.READY)
        self.rule = MOUNT
        self.nothing_to_do = "There is no room to get down."

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        for leaver in party_of(battle, fighter):
            half = leaver.recruit.profile.half_size
            on_foot = Base(0.0, 0.0, 0.0, -1.0, half, half)
            for index, spot in enumerate(spots_beside(on_foot, fighter.base)):
                clear = has_room(battle, leaver, spot, fighter) and not touches_enemy(
                    battle, leaver, spot
                )
                if clear and is_safe_step(battle, fighter, spot) and _clear_of_fences(battle, spot):
                    way = Way(self.verb, leaver.number, 1 + index, spot, None)
                    options.append(Pick(self, leaver.number, 1 + index).going(way))

    def label(self, battle: Battle, pick: Pick) -> str:
        leaver = battle.fighters[pick.piece]
        return self.name if leaver.standing else f"Set down {leaver.name}"

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        leaver, base, mount = battle.fighters[pick.piece], fighter.base, mount_of(battle, fighter)
        assert mount is not None
        staying = [other for other in party_of(battle, fighter) if other is not leaver]
        stand(battle, leaver, pick.planned_way().end)
        if staying:
            seat(mount, staying)
            battle.place(staying[0], base)
        else:
            stand(battle, mount, base)
        step(battle, table, leaver, leaver.base, GET_DOWN, mount)
        # Flight may have been all that kept it out of the water.
        settle(battle, table, staying[0] if staying else mount)


def _clear_of_fences(battle: Battle, spot: Base) -> bool:
    """A rider's large base may stand across a barricade, but he may not once he is on foot."""
    return not any(
        overlaps(spot, p.shape) and battle.stands(p.feature) for p in battle.field.barricades
    )
