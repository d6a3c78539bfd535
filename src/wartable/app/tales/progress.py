"""How a Tale goes on: who takes the field, what becomes of them, and which chapter follows."""

from collections.abc import Sequence
from dataclasses import dataclass

from wartable.app.tales.campaign import Band, Campaign, Episode, Fate, Health, Veteran
from wartable.formats.parts.tales import Casualty, Chronicle, Member
from wartable.formats.spec import validated
from wartable.formats.tales.reading import chronicle_of, forces_for, read_tale, told_apart
from wartable.formats.tales.script import Chapter, Fates, Verdict
from wartable.kernel.errors import BadInputError, IllegalChoiceError
from wartable.kernel.generator import Generator, seeded
from wartable.kernel.registry import find_ruleset
from wartable.kernel.ruleset import Ruleset, Source
from wartable.kernel.state import Result, State


@dataclass(frozen=True)
class Muster:
    """A chapter's game, ready to be started."""

    chapter: Chapter
    forces: list[Source]
    fielded: list[list[int]]


def begin(campaign_id: str, ruleset: Ruleset, source: Source, opponent: str, seed: int) -> Campaign:
    tale, chronicle = read_tale(ruleset, source), chronicle_of(ruleset)
    bands = []
    for force in [tale.company] if tale.rivals is None else [tale.company, tale.rivals]:
        name, members = chronicle.members(force)
        bands.append(Band(name=name, veterans=[]))
        _enlist(bands[-1], members)
    return Campaign(
        id=campaign_id,
        ruleset=ruleset.id,
        tale=tale,
        opponent=opponent,
        seed=seed,
        bands=bands,
        waiting={
            f"{chapter.name}/{verdict}": chronicle.members(sequel.joining)[1]
            for chapter in tale.chapters
            for verdict, sequel in chapter.sequels()
            if sequel.joining is not None
        },
        choices=[tale.chapters[0].name],
    )


def muster(campaign: Campaign, name: str, picked: Sequence[int] | None = None) -> Muster | None:
    """The sides for one of the chapters on offer. `picked` are of the company; None is all who can.

    If a side has nobody fit, the chapter is settled with no game, and this gives None.
    """
    if campaign.fought is not None or name not in campaign.choices:
        raise IllegalChoiceError(f"{name[:80]!r} is not a chapter that can be begun now.")
    ruleset, chapter = find_ruleset(campaign.ruleset), campaign.tale.chapter(name)
    bands = campaign.bands[: 1 if chapter.enemy else 2]
    fielded = [band.fit() for band in bands]
    for band, fit in zip(bands, fielded, strict=True):
        if not _can_field(ruleset, band, fit):
            verdict: Verdict = "lost" if band is bands[0] else "won"
            reason = f"{band.name} had nobody fit to take the field."
            _rest(campaign)
            _go_on(campaign, Episode(chapter=name, game=None, verdict=verdict, reason=reason))
            return None
    if picked is not None:
        if not picked or not set(picked) <= set(fielded[0]):
            raise IllegalChoiceError(
                "Pick at least one to take the field, and only those who are fit."
            )
        fielded[0] = sorted(set(picked))
    company, *rivals = (
        chronicle_of(ruleset).force(band.name, _members(band, places))
        for band, places in zip(bands, fielded, strict=True)
    )
    forces = forces_for(ruleset, chapter, company, rivals[0] if rivals else None)
    return Muster(chapter, forces, fielded)


def settle(campaign: Campaign, state: State, result: Result) -> None:
    """Take in the end of the game that was being played."""
    fought = campaign.fought
    assert fought is not None
    chapter = campaign.tale.chapter(fought.chapter)
    chronicle = chronicle_of(find_ruleset(campaign.ruleset))
    dice = seeded(campaign.seed, f"fates {len(campaign.episodes)}")
    verdict: Verdict = "won" if result.winner == chapter.side else "lost"
    episode = Episode(
        chapter=chapter.name,
        game=fought.game,
        verdict="drawn" if result.winner is None else verdict,
        reason=result.reason,
    )
    _rest(campaign)
    for number, places in enumerate(fought.fielded):
        band = campaign.bands[number]
        casualties = iter(
            chronicle.casualties(state, (chapter.side + number) % 2, _members(band, places))
        )
        for veteran in [band.veterans[place] for place in places]:
            veteran.games += 1
            healths: list[Health] = []
            for part in chronicle.parts(veteran.member):
                if (casualty := next(casualties)) == "unhurt":
                    healths.append("fit")
                else:
                    episode.fates.append(
                        _fate(campaign.tale.fates, dice, number, part.name, casualty)
                    )
                    healths.append(episode.fates[-1].health)
            _take_in(chronicle, band, veteran, healths, chapter.name)
    _go_on(campaign, episode)


def rename(campaign: Campaign, place: int, name: str) -> None:
    veterans = campaign.bands[0].veterans
    if not 0 <= place < len(veterans):
        raise BadInputError("The company has no such member.")
    member = validated(Member, veterans[place].member.model_dump() | {"name": name}, "The name")
    if any(other.member.name == member.name for other in veterans[:place] + veterans[place + 1 :]):
        raise BadInputError(f"The company already has a {member.name}.")
    veterans[place].member = member


def health_after(fates: Fates, total: int) -> Health:
    return "fit" if total <= fates.returns else "resting" if total <= fates.misses else "dead"


def _fate(fates: Fates, dice: Generator, band: int, name: str, casualty: Casualty) -> Fate:
    faces = [] if casualty == "killed" else sorted(dice.face() for _ in range(3))
    health = health_after(fates, sum(faces)) if faces else "dead"
    return Fate(band=band, name=name, casualty=casualty, dice=faces, health=health)


def _take_in(
    chronicle: Chronicle, band: Band, veteran: Veteran, healths: list[Health], chapter: str
) -> None:
    """A piece whose parts have met different fates is parted. The first keeps its place."""
    whole = veteran.member
    pieces = [(whole, healths[0])]
    if len(set(healths)) > 1:
        pieces = [
            (member, health)
            for health in dict.fromkeys(healths)
            for member in chronicle.rejoined(
                whole, [at for at, h in enumerate(healths) if h == health]
            )
        ]
    for at, (member, health) in enumerate(pieces):
        if at:
            _enlist(band, [member])
        piece = band.veterans[-1] if at else veteran
        piece.member = piece.member if at else member
        piece.health, piece.games = health, veteran.games
        piece.died_in = chapter if health == "dead" else ""


def _rest(campaign: Campaign) -> None:
    """Those who had to miss a chapter have now missed it."""
    for band in campaign.bands:
        for veteran in band.veterans:
            if veteran.health == "resting":
                veteran.health = "fit"


def _go_on(campaign: Campaign, episode: Episode) -> None:
    chapter, company = campaign.tale.chapter(episode.chapter), campaign.bands[0]
    verdict = "lost" if episode.verdict == "drawn" and chapter.drawn is None else episode.verdict
    episode.joined = _enlist(company, campaign.waiting.pop(f"{chapter.name}/{verdict}", []))
    survives = any(veteran.health != "dead" for veteran in company.veterans)
    campaign.choices = list(dict.fromkeys(chapter.sequel(verdict).next)) if survives else []
    campaign.episodes.append(episode)
    campaign.fought = None


def _enlist(band: Band, members: Sequence[Member]) -> list[str]:
    recruits = told_apart(members, [veteran.member.name for veteran in band.veterans])
    band.veterans += [Veteran(member=member) for member in recruits]
    return [member.name for member in recruits]


def _can_field(ruleset: Ruleset, band: Band, places: Sequence[int]) -> bool:
    try:
        return bool(places and chronicle_of(ruleset).force(band.name, _members(band, places)))
    except BadInputError:
        return False


def _members(band: Band, places: Sequence[int]) -> list[Member]:
    return [band.veterans[place].member for place in places]
