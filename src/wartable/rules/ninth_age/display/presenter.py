"""The 9th Age at the table."""

from collections.abc import Mapping

from wartable.formats.content import content_glossary
from wartable.kernel.decision import Decision, Option
from wartable.kernel.dry_run import DryRun
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Presenter
from wartable.kernel.scene import Preview, Prompt, Scene
from wartable.kernel.state import View
from wartable.rules.ninth_age.display.labels import label_of
from wartable.rules.ninth_age.display.previews import preview_of
from wartable.rules.ninth_age.display.primer import PRIMER
from wartable.rules.ninth_age.display.prompts import prompt_of
from wartable.rules.ninth_age.display.scene import scene_of
from wartable.rules.ninth_age.model.battle import Battle
from wartable.rules.ninth_age.model.questions import Question
from wartable.rules.ninth_age.reading.ability_names import plugins
from wartable.rules.ninth_age.reading.library import PACKAGE
from wartable.rules.ninth_age.sequence.game import Seen


class NinthAgePresenter(Presenter):
    def scene(self, view: View) -> Scene:
        return scene_of(_battle(view))

    def private_scene(self, view: View) -> Json:
        return {}

    def prompt(self, view: View, decision: Decision) -> Prompt:
        return prompt_of(*_situation(view, decision))

    def preview(
        self, view: View, decision: Decision, option: Option, dry_run: DryRun
    ) -> Preview | None:
        return preview_of(*_situation(view, decision), option, dry_run)

    def label(self, view: View, decision: Decision, option: Option) -> str:
        return label_of(*_situation(view, decision), option)

    def glossary(self) -> Mapping[str, str]:
        plugged_in = {name: rule.summary for name, rule in plugins().items()}
        return plugged_in | content_glossary(PACKAGE) | PRIMER

    def delegable(self, decision: Decision) -> str | None:
        return "Place for me" if decision.kind in ("deploy", "escort") else None


def _battle(view: View) -> Battle:
    assert isinstance(view, Seen)
    return view.battle


def _situation(view: View, decision: Decision) -> tuple[Battle, Question]:
    assert isinstance(decision, Question)
    return _battle(view), decision
