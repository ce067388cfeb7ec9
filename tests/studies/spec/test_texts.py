"""The participant's interface in the built-in languages, and in a study's own texts."""

import pytest
import yaml
from django.core.management import call_command
from pydantic import TypeAdapter

from agents import languages
from annotations.questions import built_in
from evalsite.studies import studyfile
from evalsite.studies.spec import texts
from evalsite.studies.studyfile.attachments import Attachments
from tests.support import interface_texts
from tests.support.person import Person
from tests.support.studies import load, rated, source, store

pytestmark = pytest.mark.standalone
AGREE = "I agree and want to take part"
TRANSLATED = ["de", "es", "fr", "zh"]


def parsed(**keys):
    return studyfile.parse(source(**keys), "study.yaml")


def test_the_list_of_texts_has_all_that_the_code_shows_and_no_more():
    listed, shown = languages.read("en", texts.FILE), interface_texts.shown()
    assert [each for each in shown if each not in listed] == [], "add these to agents/languages/*/texts.yaml"
    assert [each for each in listed if each not in shown] == [], "remove these from agents/languages/*/texts.yaml"


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_built_in_language_has_every_text_with_its_placeholders(language):
    listed, own = languages.read("en", texts.FILE), languages.read(language, texts.FILE)
    assert set(own) == {form for entry in listed for form in ([entry] if isinstance(entry, str) else entry)}
    assert TypeAdapter(texts.Texts).validate_python(own) == own
    assert built_in(language).keys() == built_in("en").keys()


@pytest.mark.parametrize("language", [*TRANSLATED, "de-at"])
def test_pages_questions_and_refusals_are_in_the_studys_language(db, client, language):
    load(rated(), language=language)
    own, page = languages.read(language, texts.FILE), client.get("/s/study/", headers={"Accept-Language": "ja"}).text
    assert f'<html lang="{language}">' in page
    assert own[AGREE] in page
    person = Person()
    assert person.send(" ")[1]["detail"] in own.values()
    person.say()
    assert person.me["forms"][0]["questions"][0]["text"] == built_in(language)["relevance"].text


def test_a_studys_texts_reach_its_own_participants_alone(db, client):
    relevance = built_in("en")["relevance"].text
    load(rated(), language="ar", texts={AGREE: "أوافق", relevance: "هل الرد مناسب؟"})
    load(rated(), slug="other", language="ar", texts={AGREE: "نعم"})
    load(rated(), slug="plain")
    pages = {slug: client.get(f"/s/{slug}/").text for slug in ("study", "other", "plain")}
    assert [[word in page for word in ("أوافق", "نعم", AGREE)] for page in pages.values()] == [
        [True, False, False],
        [False, True, False],
        [False, False, True],
    ]
    assert '<html lang="ar" dir="rtl">' in pages["study"]
    person = Person()
    person.say()
    assert person.me["forms"][0]["questions"][0]["text"] == "هل الرد مناسب؟"


def test_those_under_way_keep_their_texts_after_an_amendment(db):
    relevance = built_in("en")["relevance"].text
    load(rated(), texts={relevance: "Before?"})
    early = Person()
    store(source(rated(), texts={relevance: "After?"}), amend=True)
    people = [early, Person()]
    for person in people:
        person.say()
    assert [person.me["forms"][0]["questions"][0]["text"] for person in people] == ["Before?", "After?"]


def test_the_command_prints_a_file_that_loads(tmp_path, capsys):
    call_command("texts", language="es")
    (tmp_path / "texts.yaml").write_text(capsys.readouterr().out, encoding="utf-8")
    spec = studyfile.parse(source(language="gl", texts="texts.yaml"), "study.yaml", Attachments(tmp_path))
    assert spec.texts == yaml.safe_load((tmp_path / "texts.yaml").read_bytes())
    assert spec.texts[AGREE] == languages.read("es", texts.FILE)[AGREE]
    assert not any("does not show" in note for note in texts.notes(spec.language, spec.texts))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"Chat with %(name)s": "Chat"}, r"keep `%\(name\)s` as it is"),
        ({"Send": "Enviar %(what)s"}, "the original has no"),
        ({"Send": "<b>Enviar</b>"}, "cannot hold `<`"),
        ({"Send": "100% enviar"}, "cannot hold `%`"),
    ],
)
def test_a_text_that_would_break_a_page_is_refused_with_its_line(given, message):
    with pytest.raises(studyfile.BadStudyFile, match=rf"line \d+.*{message}"):
        parsed(language="pt", texts=given)


def test_a_quote_cannot_end_an_attribute():
    assert parsed(texts={"Menu": 'a "b" c" onclick="x'}).texts == {"Menu": "a “b” c“ onclick=”x"}


def test_load_says_what_stays_in_english_and_what_the_site_does_not_have():
    unknown, left = texts.notes("pt", {"Send": "Enviar", "Sned": "Enviar"})
    assert "“Sned”" in unknown
    assert left.startswith(f"{len(texts.current('pt')) - 1} of the")
