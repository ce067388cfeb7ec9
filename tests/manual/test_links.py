"""Every link in the manual leads somewhere, and every page and picture can be reached."""

from urllib.parse import unquote, urlsplit

import pytest

from tests.manual.pages import PAGES, anchors, links, name_of
from tests.support.site import ROOT

DOCS = ROOT / "docs"


def targets(page):
    """The file and the anchor of each link that stays in the project."""
    inside = [link for link in map(urlsplit, links(page)) if not link.scheme]
    return [((page.parent / unquote(to.path)).resolve() if to.path else page, unquote(to.fragment)) for to in inside]


def files_linked_from(*pages):
    return {file for page in pages for file, _anchor in targets(page)}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_and_anchor_resolves(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@pytest.mark.parametrize("start", [ROOT / "README.md", DOCS / "index.md"], ids=name_of)
def test_the_readme_and_the_index_link_every_page(start):
    assert {*DOCS.rglob("*.md")} - {start} - files_linked_from(start) == set()


def test_every_picture_is_shown_and_is_small():
    pictures = {*DOCS.rglob("*.png")}
    assert pictures - files_linked_from(*PAGES) == set()
    assert max(picture.stat().st_size for picture in pictures) < 100_000
