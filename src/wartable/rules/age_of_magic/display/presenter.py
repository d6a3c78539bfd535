"""Age of Magic at the table."""

from collections.abc import Mapping

from wartable.formats.content import content_glossary
from wartable.kernel.decision import Decision, Option
from wartable.kernel.dry_run import DryRun
from wartable.kernel.ruleset import Presenter
from wartable.kernel.scene import Preview, Prompt, Scene
from wartable.kernel.state import View
from wartable.rules.age_of_magic.display.labels import label_of
from wartable.rules.age_of_magic.display.previews import preview_of
from wartable.rules.age_of_magic.display.primer import PRIMER
from wartable.rules.age_of_magic.display.prompts import prompt_of
from wartable.rules.age_of_magic.display.scene import scene_of
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.questions import Question
from wartable.rules.age_of_magic.reading.house_rules import plugin_knacks
from wartable.rules.age_of_magic.reading.profiles import PACKAGE
from wartable.rules.age_of_magic.sequence.game import Seen


class MagicPresenter(Presenter):
    def scene(self, view: View) -> Scene:
        return scene_of(_fight(view))

    def prompt(self, view: View, decision: Decision) -> Prompt:
        return prompt_of(_fight(view), _question(decision))

    def preview(
        self, view: View, decision: Decision, option: Option, dry_run: DryRun
    ) -> Preview | None:
        return preview_of(_fight(view), _question(decision), option, dry_run)

    def label(self, view: View, decision: Decision, option: Option) -> str:
        return label_of(_fight(view), _question(decision), option)

    def glossary(self) -> Mapping[str, str]:
        plugged_in = {name: rule.summary for name, rule in plugin_knacks().items()}
        return plugged_in | content_glossary(PACKAGE) | PRIMER


def _fight(view: View) -> Fight:
    assert isinstance(view, Seen)
    return view.fight


def _question(decision: Decision) -> Question:
    assert isinstance(decision, Question)
    return decision
