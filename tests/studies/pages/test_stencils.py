"""What is rendered once for everyone holds nothing of anyone's."""

import re

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.urls import set_script_prefix
from django.utils import translation

from evalsite.studies.templatetags.stencils import stencil
from tests.support.rating import Rater, load_rating, rate, replies


@pytest.mark.standalone
@pytest.mark.parametrize("prefix", ["/", "/f/study/0a1b/"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_stencil_gives_what_its_template_gives(language, prefix):
    set_script_prefix(prefix)
    try:
        with translation.override(language):
            for code, step in (("first", "<b>'%s\\1&"), ("second", "猫")):
                given = {"code": code, "step": step, "csrf_token": code * 2}
                assert stencil("items/skip.html", **given) == render_to_string("items/skip.html", given)
    finally:
        set_script_prefix("/")


@pytest.mark.django_db
def test_a_page_has_its_own_ids_link_answers_and_texts():
    def page(rater):
        return Client().post(rater.link, follow=True).text

    questions = {"why": {"type": "text", "text": "Why?"}}
    for slug, texts in (("study", {}), ("reworded", {"Skip": "Pass over"})):
        step = rate(questions=["relevance", "why"])
        load_rating(step, files={"items": replies(2)}, slug=slug, texts=texts, questions=questions)
    first, second, other = Rater(), Rater(), Rater("reworded")
    first.answer(relevance=2, why="Planted words")
    for rater in (first, second, other):
        shown, me = page(rater), rater.me
        assert set(re.findall(r'data-form="(\w+)"', shown)) == {me["forms"][0]["id"]}
        assert set(re.findall(r'name="step" value="(\w+)"', shown)) == {me["step"]}
        assert set(re.findall(r"/r/(\w+)", shown)) == {rater.token}
        assert len(set(re.findall(r'"/p/(\w+)/', shown))) == 1
        assert ("Planted words" in shown, " checked" in shown) == (rater is first, rater is first)
        assert ("Pass over" in shown) == (rater is other)
