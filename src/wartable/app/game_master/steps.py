"""A ruling as a logged step of a live game. It rolls the game's own dice, which can be checked."""

from wartable.app.game_master.desk import MID_ACTION, is_mid_action, mastering_of
from wartable.app.game_master.edits import edited, figure_of, listed
from wartable.app.game_master.rulings import Edit, Improvise
from wartable.kernel.decision import EVERYONE, NO_PIECE
from wartable.kernel.errors import IllegalChoiceError
from wartable.kernel.match import Match
from wartable.kernel.moment import Moment, from_checkpoint
from wartable.kernel.replay import Replay
from wartable.sdk.game_master import MASTER_SEAT, Mastering

# The kinds of event.
OPEN, SECRET = "ruling", "secret"


def ruled(match: Match, ruling: Edit | Improvise) -> Moment:
    """The next moment. A ruling that is refused leaves the game as it was."""
    part, moment = mastering_of(match.ruleset), match.moment
    moment.waiting()
    dice = moment.dice.copy()
    if isinstance(ruling, Improvise) and ruling.cost is None:
        # Nothing changes, so the action in progress goes on from where it is.
        table = Replay(moment.state, [], dice, moment.log)
        _improvise(part, table, ruling)
        return Moment(
            moment.checkpoint, moment.tape, moment.state, moment.decision, dice, table.log
        )
    if is_mid_action(moment):
        raise IllegalChoiceError(MID_ACTION)
    table = Replay(moment.checkpoint, [], dice, moment.log)
    if moment.tape:
        table.report("notice", "The action in progress begins again.")
    if isinstance(ruling, Improvise):
        _improvise(part, table, ruling)
    else:
        told = edited(part, table.state, ruling)
        _log(table, f"The game master {told.deed}.", told.piece, told.secret)
    if faults := table.state.faults():
        raise IllegalChoiceError(f"That would leave an impossible position: {faults[0]}.")
    return from_checkpoint(table.state, dice, table.log)


def _log(table: Replay, text: str, piece: int, secret: bool) -> None:
    if secret:
        table.report(SECRET, f"In secret: {text}", piece, seen_by=MASTER_SEAT)
    else:
        table.report(OPEN, text, piece)


def _improvise(part: Mastering, table: Replay, ruling: Improvise) -> None:
    state = table.state
    if not ruling.text and not ruling.dice:
        raise IllegalChoiceError("Say what is done, or roll some dice.")
    figure = None if ruling.piece == NO_PIECE else figure_of(part, state, ruling.piece)
    who = "The game master" if figure is None else figure.name
    if ruling.cost is not None:
        if figure is None:
            raise IllegalChoiceError("Pick who pays for it.")
        cost = listed("cost", ruling.cost, part.costs(state))
        part.spend(state, figure.piece, cost.id)
        who += f" ({cost.name})"
    secret = ruling.secret or (figure is not None and figure.hidden)
    if ruling.secret and ruling.dice:
        table.report(OPEN, "The game master rolls in secret.", seen_by=EVERYONE)
    said = ruling.text if ruling.text.endswith((".", "!", "?")) else f"{ruling.text}."
    parts = [f"{who}:", said if ruling.text else "", _rolled(table, ruling) if ruling.dice else ""]
    _log(table, " ".join(filter(None, parts)), ruling.piece, secret)


def _rolled(table: Replay, ruling: Improvise) -> str:
    total = sum(table.roll_faces(ruling.dice)) + ruling.modifier
    modifier = f"{ruling.modifier:+g}".replace("-", "−") if ruling.modifier else ""
    roll = f"{ruling.dice}d6{modifier} makes {total:g}"
    if ruling.needs is None:
        return f"{roll}."
    return f"{roll} against {ruling.needs:g}: {'success' if total >= ruling.needs else 'failure'}."
