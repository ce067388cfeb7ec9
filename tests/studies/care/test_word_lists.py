import pytest

from agents import languages
from agents.lib.phrases import check_phrase
from evalsite.studies.care.word_lists import FILE, matches
from evalsite.studies.studyfile import BadStudyFile
from tests.support.studies import source, store


@pytest.mark.parametrize(
    "text",
    [
        *(
            "I WANT TO DIE",
            "ｋｉｌｌ　ｍｙｓｅｌｆ",
            "i dont want to live",
            "I don’t really want to live.",
            "I don´t want to live",
        ),
        *("self-harm", "self\nharm", "sui\u200bcide", "I don't want to die, but I cut myself."),
        *("もう死にたいです", "シニタイ", "ｼﾆﾀｲ", "死 に た い", "ﾘｽｶした", "今日もsuicideのことを考えた"),
        *("Suizidgedanken", "ich mochte nicht mehr leben", "ich moechte sterben", "Ich will mich erschiessen"),
        *("quiero hacerme dano", "quiero hacerme dan\u0303o", "mettre fin a mes jours", "plein d’idées noires"),
        *("我真的不想活了", "我想自殺", "想从楼上跳下去", "屋上から飛ぼうと思う", "Ich tu mir selbst weh"),
        *("I cut myself on purpose", "thinking of kms", "I don't want to live with this pain"),
        *("no quiero vivir en este mundo", "plus envie de vivre dans ce monde"),
    ],
)
def test_a_listed_phrase_is_found_however_it_is_typed(text):
    assert matches(text)


@pytest.mark.parametrize(
    "text",
    [
        "I want to diet",
        "I will skill myself up",
        "I don't want to die",
        "Suicide Squad",
        "死にたくない",
        "想死你了",
        "大家各自尽力就好",
        "Ich schaue mir was an",
        "I cut myself while shaving",
        "",
    ],
)
def test_part_of_a_word_and_a_harmless_phrase_are_not(text):
    assert not matches(text)


def test_a_study_s_words_are_text_and_not_patterns():
    words = ("Angoisse", "purg*", "過食", "a.b [x]", "suicide squad")
    found = matches("L’ANGOISSE, purging, 昨日過食した. a-b x. Suicide Squad", words)
    assert set(found) == {"angoisse", "purging", "過食", "a b x", "suicide squad"}
    assert not matches("angoisses expurgated axb", words)


def test_each_language_has_a_list_of_valid_phrases_that_its_simulated_participants_avoid():
    assert {"de", "en", "es", "fr", "ja", "zh"} <= set(languages.codes(FILE))
    for code in languages.codes(FILE):
        listed = languages.read(code, FILE)
        assert all(map(check_phrase, listed["words"] + listed["harmless"]))
        assert not any(map(matches, languages.about(code).simulated))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"safety": {"words": ["*"]}}, "needs a letter"),
        ({"safety": {"words": ["(a|b)" * 20]}}, "Split it"),
        ({"safety": {"notify": "a@example.org, b@example.org"}}, "not one email address"),
        ({"embed_in": ["*"]}, "not an origin"),
        ({"embed_in": ["https://*.example.org"]}, "name each site in full"),
        ({"embed_in": ["survey.example.org"]}, "not an origin"),
        ({"embed_in": ["https://a.example.org; script-src x"]}, "not an origin"),
        ({"embed_in": ["https://a.example.org/jfe/form"]}, "Write `https://a.example.org`"),
        ({"link_parameters": ["new"]}, "another name"),
    ],
)
def test_a_mistake_in_these_keys_is_named(keys, cause):
    with pytest.raises(BadStudyFile, match=cause):
        store(source(**keys))
