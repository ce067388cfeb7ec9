"""Parts of a page that are the same for everyone, but for a few ids. Each is rendered once, with holes for those.

A stencil's template gets nothing but its arguments, so nothing of one participant's can stay in it for the next.
"""

import html
import secrets
from collections.abc import Hashable, Mapping
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import get_script_prefix, set_script_prefix
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()
_MARK = secrets.token_hex(16)  # on each side of a hole's name; no study's text can hold it


@register.simple_tag
def stencil(name: str, **holes: str) -> SafeString:
    """As `include … only`, for a template that just prints its variables or puts them into addresses."""
    return draw(name, holes)


def draw(name: str, holes: Mapping[str, str], **same: Hashable) -> SafeString:
    """The template may do anything with `same`, and is rendered once for each set of those."""
    parts = list(_cut(name, get_language(), tuple(holes), **same))
    values = {**holes, "prefix": get_script_prefix().removesuffix("/")}  # which in a frame holds a ticket
    parts[1::2] = [html.escape(str(values[hole])) for hole in parts[1::2]]
    return SafeString("".join(parts))


@lru_cache(512)
def _cut(name: str, _language: str, holes: tuple[str, ...], **same: Hashable) -> list[str]:
    prefix = get_script_prefix()
    set_script_prefix(f"{_MARK}prefix{_MARK}")
    try:
        return render_to_string(name, same | {hole: f"{_MARK}{hole}{_MARK}" for hole in holes}).split(_MARK)
    finally:
        set_script_prefix(prefix)
