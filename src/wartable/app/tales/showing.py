"""A Tale in play as its player sees it: nothing of its seed, or of the chapters still to come."""

from contextlib import suppress

from wartable.app.tales.campaign import Band, Campaign, Episode
from wartable.formats.tales.reading import chronicle_of, forces_for
from wartable.formats.tales.script import Chapter
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset


def summary_of(campaign: Campaign) -> Json:
    company = campaign.bands[0]
    return {
        "id": campaign.id,
        "ruleset": campaign.ruleset,
        "name": campaign.tale.name,
        "company": company.name,
        "living": sum(veteran.health != "dead" for veteran in company.veterans),
        "verdicts": [episode.verdict for episode in campaign.episodes],
        "next": campaign.choices if campaign.fought is None else [campaign.fought.chapter],
    }


def whole(campaign: Campaign) -> Json:
    tale, fought = campaign.tale, campaign.fought
    chapters = campaign.choices if fought is None else [fought.chapter]
    return summary_of(campaign) | {
        "revision": campaign.revision,
        "summary": tale.summary,
        "noun": chronicle_of(find_ruleset(campaign.ruleset)).game,
        "fates": tale.fates.model_dump(),
        "bands": [_band(band) for band in campaign.bands],
        "episodes": [_episode(campaign, episode) for episode in campaign.episodes],
        "choices": [_choice(campaign, tale.chapter(name)) for name in chapters],
        **({} if fought is None else {"game": fought.game, "fielded": fought.fielded[0]}),
    }


def _band(band: Band) -> Json:
    veterans = [
        veteran.member.model_dump(exclude={"data"}) | veteran.model_dump(exclude={"member"})
        for veteran in band.veterans
    ]
    return {"name": band.name, "veterans": veterans}


def _episode(campaign: Campaign, episode: Episode) -> Json:
    chapter = campaign.tale.chapter(episode.chapter)
    stories = {"story": chapter.story, "sequel": chapter.sequel(episode.verdict).story}
    return episode.model_dump(exclude_none=True) | stories


def _choice(campaign: Campaign, chapter: Chapter) -> Json:
    """With the battlefield and its goals, unless the rules no longer allow it: playing says why."""
    ruleset = find_ruleset(campaign.ruleset)
    chronicle = chronicle_of(ruleset)
    choice: Json = {"name": chapter.name, "story": chapter.story}
    with suppress(BadInputError):
        company, *rivals = (chronicle.force(b.name, [b.veterans[0].member]) for b in campaign.bands)
        forces = forces_for(ruleset, chapter, company, rivals[0] if rivals else None)
        state = ruleset.start(ruleset.prepare(chapter.scenario, forces, chronicle.settings, 0))
        scene = ruleset.presenter().scene(state.seen_by(SPECTATOR))
        choice["enemy"], choice["goals"] = scene["sides"][1 - chapter.side], scene["goals"]
        other = ruleset.start(ruleset.prepare(chapter.scenario, forces, chronicle.settings, 1))
        # Terrain that depends on the seed would not be the terrain that is played on.
        if ruleset.presenter().scene(other.seen_by(SPECTATOR))["terrain"] == scene["terrain"]:
            choice["board"], choice["terrain"] = scene["board"], scene["terrain"]
    return choice
