"""Skirmish rounds at the table."""

from collections.abc import Mapping

from wartable.formats.content import content_glossary
from wartable.kernel.decision import Decision, Option
from wartable.kernel.dry_run import DryRun
from wartable.kernel.ruleset import Presenter
from wartable.kernel.scene import Preview, Prompt, Scene
from wartable.kernel.state import View
from wartable.plugins.registry import plugin_rules
from wartable.rules.rounds.display.labels import label_of
from wartable.rules.rounds.display.previews import preview_of
from wartable.rules.rounds.display.primer import PRIMER
from wartable.rules.rounds.display.prompts import prompt_of
from wartable.rules.rounds.display.scene import scene_of
from wartable.rules.rounds.model.fight import INTENTIONS
from wartable.rules.rounds.model.questions import Question
from wartable.rules.rounds.reading.profiles import PACKAGE
from wartable.rules.rounds.sequence.game import Seen


class RoundsPresenter(Presenter):
    def scene(self, view: View) -> Scene:
        assert isinstance(view, Seen)
        return scene_of(view.fight)

    def prompt(self, view: View, decision: Decision) -> Prompt:
        return prompt_of(_question(decision))

    def preview(
        self, view: View, decision: Decision, option: Option, dry_run: DryRun
    ) -> Preview | None:
        return preview_of(_question(decision), option, dry_run)

    def label(self, view: View, decision: Decision, option: Option) -> str:
        return label_of(_question(decision), option)

    def glossary(self) -> Mapping[str, str]:
        added = {name: rule.summary for name, rule in plugin_rules("rounds").items()}
        return added | content_glossary(PACKAGE) | PRIMER

    def delegable(self, decision: Decision) -> str | None:
        return "Declare for me" if _question(decision).fight.phase == INTENTIONS else None


def _question(decision: Decision) -> Question:
    assert isinstance(decision, Question)
    return decision
