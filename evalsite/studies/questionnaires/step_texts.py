"""A step's texts, with their variables filled in.

They are filled in when shown, so no form stores what a person typed.
"""

from functools import cached_property

from django.utils.translation import gettext as _

from agents.prompts.variables import VARIABLE, Variables, fill
from evalsite.studies.models import Step
from evalsite.studies.questionnaires.asking import variables_at
from evalsite.studies.questionnaires.markdown import fill_markdown


class StepTexts:
    def __init__(self, step: Step) -> None:
        self.step = step

    @cached_property
    def variables(self) -> Variables:
        return variables_at(self.step)

    def plain(self, text: str) -> str:
        return fill(text, self.variables) if VARIABLE.search(text) else text

    def wording(self, text: str) -> str:
        """Of a question."""
        return self.plain(self._naming(text))

    def instructions(self, text: str) -> str:
        """As Markdown."""
        text = self._naming(text)
        return fill_markdown(text, self.variables) if VARIABLE.search(text) else text

    def _naming(self, text: str) -> str:
        """This comes first, or a `{partner}` in an answer would be filled in too."""
        partner = self.step.partner
        return text.replace("{partner}", partner.alias if partner else _("your partner"))
