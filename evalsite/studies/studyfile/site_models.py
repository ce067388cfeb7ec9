"""`{backend: site, name: …}`: one of the models that a superuser has registered for the whole site."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from pydantic import Field

from agents.backends.base import Model
from agents.lib.schema import Location, Schema, Text, fold, raise_problems, unknown
from agents.lib.schema import gettext_noop as _
from evalsite.site.models import SiteModel

BACKEND = "site"
_SECTIONS = ("models", "agents", "agent_defaults", "factors", "decoys", "judges")
_DEPTH = 5  # of a model in a factor's level


class SiteChoice(Schema):
    """Its registered settings take its place when the file is read, so a protocol states them in full."""

    backend: str = Field(
        title=Model.model_fields["backend"].title, description=Model.model_fields["backend"].description
    )
    name: Text = Field(
        title=_("The site's model"), description=_("One of the models that a superuser has registered on this site.")
    )


def choices() -> dict[str, str]:
    """Each name with its label."""
    return {each.name: f"{each.name}: {each.description or each.settings['name']}" for each in SiteModel.objects.all()}


def fill_in(data: Any) -> None:
    """A study that states no budget gets the largest that its models allow."""
    sections = {name: data.get(name) for name in _SECTIONS} if isinstance(data, dict) else {}
    if not (chosen := list(_choices_in(sections, ()))):
        return
    known = {each.name: each for each in SiteModel.objects.all()}
    raise_problems(problem for place, choice in chosen for problem in _problems(place, choice, known))
    entries = [(choice, known[fold(choice["name"])]) for _place, choice in chosen]
    for choice, entry in entries:
        choice.clear()
        choice.update(deepcopy(entry.settings))
    if (budgets := [entry.budget for _choice, entry in entries if entry.budget]) and not data.get("budget"):
        data["budget"] = {"tokens": min(budgets)}


def _choices_in(value: Any, place: Location) -> Iterator[tuple[Location, dict[str, Any]]]:
    if isinstance(value, dict) and fold(value.get("backend")) == BACKEND:
        yield place, value
    elif isinstance(value, dict) and len(place) < _DEPTH:
        for key, each in value.items():
            yield from _choices_in(each, (*place, key))


def _problems(place: Location, choice: dict[str, Any], known: dict[str, SiteModel]) -> Iterator[tuple[Location, str]]:
    if not isinstance(name := fold(choice.get("name", "")), str) or name not in known:
        none = "this site has no registered model. A superuser can add one under Models in the admin."
        yield (*place, "name"), unknown("model of this site", name, known) if known else none
    for key in sorted(choice.keys() - SiteChoice.model_fields.keys()):
        yield (*place, key), "a model of the site has the settings that it was registered with. Remove this."
