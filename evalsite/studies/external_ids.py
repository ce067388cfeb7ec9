"""The id by which a recruitment site knows a participant."""

import re
import unicodedata

from django.utils.translation import gettext as _

from agents.refusals import Invalid, check_text

MAX_LENGTH = 200
# Such as {{%PROLIFIC_PID%}}, %SURVEY_CODE%, ${e://Field/id} and [id], and what scripts write for nothing.
_PLACEHOLDER = re.compile(r"[{}\[\]<>%]|^\$|^(null|none|undefined|prolific_pid|survey_code)$", re.IGNORECASE)


def clean(value: str | None, parameter: str | None) -> str:
    """The id as it is stored: empty if none is given and the study has no `id_parameter`."""
    if value is None and parameter is None:
        return ""
    external_id = "".join(unicodedata.normalize("NFKC", value or "").split())
    check_text(external_id, MAX_LENGTH)
    if not external_id or _PLACEHOLDER.search(external_id) or external_id == parameter:
        detail = _("Your participant ID is missing from this link. Please open it from the site that invited you.")
        raise Invalid("invalid_external_id", detail)
    return external_id
