"""Shieldbash at the table."""

from collections.abc import Mapping

from wartable.kernel.decision import Decision, Option
from wartable.kernel.dry_run import DryRun
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Presenter
from wartable.kernel.scene import Preview, Prompt, Scene
from wartable.kernel.state import View
from wartable.rules.shieldbash.display.labels import label_of
from wartable.rules.shieldbash.display.previews import preview_of
from wartable.rules.shieldbash.display.primer import PRIMER
from wartable.rules.shieldbash.display.prompts import prompt_of
from wartable.rules.shieldbash.display.scene import gauges_of, scene_of
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.questions import Question
from wartable.rules.shieldbash.reading.ability_names import plugin_abilities
from wartable.rules.shieldbash.reading.library import glossary
from wartable.rules.shieldbash.sequence.skirmish import Seen


class ShieldbashPresenter(Presenter):
    def scene(self, view: View) -> Scene:
        assert isinstance(view, Seen)
        return scene_of(view)

    def private_scene(self, view: View) -> Json:
        assert isinstance(view, Seen)
        return {"gauges": gauges_of(view.battle, view.stone)}

    def prompt(self, view: View, decision: Decision) -> Prompt:
        return prompt_of(*_own(view, decision))

    def preview(
        self, view: View, decision: Decision, option: Option, dry_run: DryRun
    ) -> Preview | None:
        return preview_of(*_own(view, decision), option, dry_run)

    def label(self, view: View, decision: Decision, option: Option) -> str:
        return label_of(*_own(view, decision), option)

    def glossary(self) -> Mapping[str, str]:
        # A plug-in's ability may share its name with a rule of the book's, as Dodge does.
        book = glossary() | PRIMER
        return book | {
            name: f"{book[name]} As an ability: {summary}" if name in book else summary
            for name, summary, _ in plugin_abilities().values()
        }

    def delegable(self, decision: Decision) -> str | None:
        return "Place for me" if decision.kind == "deploy" else None


def _own(view: View, decision: Decision) -> tuple[Battle, Question]:
    assert isinstance(view, Seen)
    assert isinstance(decision, Question)
    return view.battle, decision
