"""How a reply is shown, and how long a message may be."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.lib.markdown import reply_html
from agents.models import MAX_TRIES
from tests.support.person import Person
from tests.support.rating import Rater, load_rating, rate, replies
from tests.support.studies import agent, ask, chat, load, rated

pytestmark = pytest.mark.standalone

PIECES = [
    *("[", "](", ")", "![", "<", ">", '"', "'", "\\", "`", "```", "**", "|", "|-:|", "\n", "\n\n", "- ", "# ", " "),
    *("<img src=x onerror=y>", "javascript:x", "JaVa&#x73;cript:x", "data:image/png;x", "//a.b", "leave", "猫"),
    *("[a](https://a.b", "![a](https://a.b", "<https://a.b", "a|b\n-|:-:\n", "```x onclick=y\n"),
]
TAGS = "div|p|ul|ol|li|blockquote|hr|pre|code|table|thead|tbody|tr|th|td|a|em|strong|s"


class Harmless(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert re.fullmatch(TAGS, tag)
        assert set(dict(attrs)) <= {"class", "dir", "translate", "tabindex", "start", "href", "target", "rel"}
        if tag == "a":
            assert dict(attrs)["href"].startswith("https://")
            assert (dict(attrs)["target"], dict(attrs)["rel"]) == ("_blank", "noopener noreferrer")


@given(st.lists(st.sampled_from(PIECES), min_size=10, max_size=60).map("".join))
def test_a_reply_can_neither_load_nor_run_anything_wherever_its_stream_is_cut(text):
    for end in range(0, len(text) + 7, 7):
        Harmless().feed(reply_html(text[:end], "markdown"))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("def f():\n    return 1", "def f():\n    return 1"),
        ("- a\n  b\n- c", "<li><p>a\nb</p></li>"),
        ("それは**「猫」**です。**注意：**あ", "それは<strong>「猫」</strong>です。<strong>注意：</strong>あ"),
        ("2 * 3 * 4 and snake_case_name", "2 * 3 * 4 and snake_case_name"),
        ("2*3*4, 2**3**4, (a+b)*c*(d) and __init__", "2*3*4, 2**3**4, (a+b)*c*(d) and __init__"),
        ("**2*3*4** is *so* **b**ig", "<strong>2*3*4</strong> is <em>so</em> <strong>b</strong>ig"),
        (r"\(x^2\), \[ a *b* \\ c \], $$\{a\,b\}$$ \(y", r"\(x^2\), \[ a *b* \\ c \], $$\{a\,b\}$$ \(y"),
        (r"\(a<b\) costs \*5", r"\(a&lt;b\) costs *5"),
        ("|a|b|\n|-|-|\n|1|2|\n|`x|y`|keep|", "</table></div><p>|<code>x|y</code>|keep|"),
        ("See\n\n[1]: https://example.org", "[1]: https://example.org"),
        ("[Go](leave) [Run](javascript:x)", "[Go](leave) [Run](javascript:x)"),
        ("![A <cat>](https://example.org/cat.png)", "<p>[A &lt;cat&gt;]</p>"),
        ("```python\nif a < b:", "<code>if a &lt; b:</code>"),
        ("| n |\n| -: |\n| 1 |", '<td class="align-right">1</td>'),
    ],
)
def test_markdown_loses_no_text(text, shown):
    assert shown in reply_html(text, "markdown").replace(' dir="auto"', "")


@pytest.mark.parametrize(
    "text",
    ["![" * 10_000, ("|a" * 256 + "\n" + "|-" * 256 + "\n" + "a\n" * 256 + "\n") * 5],
    ids=["brackets", "tables"],
)
def test_markdown_that_would_cost_out_of_all_proportion_is_shown_as_text(text):
    assert reply_html(text, "markdown") == reply_html(text, "text")
    assert "<a " not in reply_html(f"[a](https://a.b)\n\n{text}", "markdown")


def test_a_long_table_of_links_is_still_rendered_and_only_once():
    text = "|a|b|c|\n|-|-|-|\n" + "|[[1]](https://a.b)|1||\n" * 500
    assert reply_html(text, "markdown").count("<a ") == 500
    assert reply_html(text, "markdown") is reply_html(text, "markdown")


def page_of(client, person):
    return client.post(person.link, follow=True).text


@pytest.mark.django_db
@pytest.mark.parametrize(("keys", "bold"), [({}, 1), ({"format": "text"}, 0)])
def test_a_study_says_how_replies_are_shown_and_a_persons_text_is_always_plain(client, keys, bold):
    load(chat(2), ask("fluency"), agents={"only": agent("parrot")}, replies={"delay": "0s", **keys})
    person = Person()
    person.say("**Hi**")
    pages = [page_of(client, person)]
    person.say("Bye")
    person.finish_step()
    pages.append(page_of(client, person))
    items = replies(1, context="**Hi**", response="**Hi**")
    load_rating(rate(), files={"items": items}, slug="rating", replies=keys)
    pages.append(page_of(client, Rater("rating")))
    for page in pages:
        assert (page.count("<strong>Hi</strong>"), page.count("**Hi**")) == (bold, 2 - bold)


@pytest.mark.django_db
@pytest.mark.parametrize(("setting", "limit"), [(None, 20_000), (140, 140)])
def test_a_study_can_lower_the_length_of_a_message(setting, limit):
    load(chat(), max_message_length=setting)
    person = Person()
    assert person.chat["max_message_length"] == limit
    assert [person.send("😀" * length)[0] for length in (limit + 1, limit)] == [413, 202]


@pytest.mark.django_db
@pytest.mark.parametrize("fault", [{"blocks": "Rude"}, {"status": 500}])
def test_after_a_failed_reply_the_page_marks_a_message_just_if_the_agent_does_not_get_it(client, serve, fault):
    server = serve(**fault)
    load(chat(3), agents={"only": {"model": server.model()}})
    person = Person()
    person.send("Rude")
    assert person.settled()["failed"]
    server.play(status=None)
    person.say("Sorry")
    tail = f"{client.post(person.link).url}chats/{person.chat['id']}"
    news = client.get(tail, {"seen": "1-0-001"}).text
    is_marked = bool(re.search(r'hx-swap-oob="true">.*Rude.*did not get this message', news))
    assert is_marked == ("blocks" in fault) == ("Rude" not in str(server.requests[-1]))


@pytest.mark.django_db
def test_a_turn_that_is_given_up_says_so_and_leaves_nothing_to_rate(client):
    load(rated(), agents={"only": agent("obey")})
    person = Person()
    for _ in range(MAX_TRIES):
        person.send("fail /nowhere")
        person.settled()
    page = page_of(client, person)
    assert all(part in page for part in ("No reply could be made", 'id="advance"'))
    assert not any(part in page for part in ("Try again", "<fieldset", "Please rate"))


@pytest.mark.django_db
def test_practice_shows_sides_as_its_feedback_names_them():
    def pairs(name, **columns):
        sides = {"context": "Hi", "agent_a": "x", "response_a": "Good", "agent_b": "y", "response_b": "Bad"}
        return [{"item": f"{name}{n}", **sides, **columns} for n in range(8)]

    files = {"items": pairs("i"), "practice": pairs("p", expected_better="a", feedback="A is kinder.")}
    load_rating(rate(questions=["better"], practice="practice.csv"), files=files)
    first = {}
    for item in Rater().rate_all(better=1):
        first.setdefault(item["phase"], set()).add(item["sides"][0]["response"])
    assert first == {"practice": {"Good"}, "feedback": {"Good"}, "items": {"Good", "Bad"}}
