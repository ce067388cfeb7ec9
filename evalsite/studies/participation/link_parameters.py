"""What another site passes on in the study's link."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from agents.lib.refusals import Invalid
from agents.lib.text import is_storable
from evalsite.studies.spec import StudySpec

MAX_LENGTH = 500


def names(spec: StudySpec) -> list[str]:
    """Those that are kept. The recruitment id is stored apart, since no ordinary table may hold it."""
    return [name for name in spec.link_parameters if name != spec.link_parameter]


def kept_of(given: Mapping[str, str], spec: StudySpec) -> dict[str, str]:
    """Whatever the study does not name is dropped."""
    kept = {name: given[name] for name in names(spec) if given.get(name)}
    for name, value in kept.items():
        if len(value) > MAX_LENGTH or not is_storable(value):
            detail = _("This link cannot be used, since its part “%(name)s” is too long or damaged.")
            raise Invalid("invalid_link_parameter", detail % {"name": name})
    return kept
