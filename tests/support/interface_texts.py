"""The texts that the code can show to a participant."""

import ast
import re

from django.utils.translation.template import templatize

from tests.support.site import ROOT

SOURCES = [
    *(f"templates/{folder}/*" for folder in ("participant", "steps", "chat", "questions", "items")),
    *(
        f"evalsite/studies/{folder}/*.py"
        for folder in ("pages", "rest", "participation", "steps", "privacy", "questionnaires", "care")
    ),
    *(f"evalsite/studies/templatetags/{name}.py" for name in ("participant", "replies", "chats", "items")),
    *(f"evalsite/studies/rating/{name}.py" for name in ("rounds", "item_screens")),
    "evalsite/studies/spec/sessions.py",
    "evalsite/runtime/rate_limit.py",
    "annotations/forms.py",
    "annotations/items/asking.py",
    "agents/chat/*.py",
    "agents/lib/refusals.py",
]
FOR_RESEARCHERS = ("exclusion.py", "fates.py", "invitations.py")
_CALL = re.compile(r"""\bn?p?gettext\((?:u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")(?:, )?)+""")


def _calls(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        text = "\n".join(f"{call.rstrip(', ')})" for call in _CALL.findall(templatize(text)))
    tree = ast.parse(text)
    names = {name: name for name in ("gettext", "ngettext", "pgettext", "npgettext")}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module == "django.utils.translation":
            names |= {each.asname or each.name: each.name for each in node.names}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and "gettext" in (name := names.get(getattr(node.func, "id", ""), "")):
            yield name, [each.value for each in node.args if isinstance(each, ast.Constant)]


def shown():
    """As `agents/languages/en/texts.yaml` lists them: a text, or its two forms."""
    found = []
    for path in (path for pattern in SOURCES for path in sorted(ROOT.glob(pattern))):
        for name, texts in () if path.name in FOR_RESEARCHERS else _calls(path):
            texts = texts[1:] if "pgettext" in name else texts
            if texts and (entry := texts[:2] if name.startswith("n") else texts[0]) not in found:
                found.append(entry)
    return found
