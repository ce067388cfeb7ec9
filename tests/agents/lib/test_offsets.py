import html

import pytest
from django.utils.html import strip_tags
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.lib.markdown import reply_html
from agents.lib.offsets import runs, seen, visible


def written(text, shown):
    """What the last `shown` of the rendered reply stands for in its text, with that place."""
    characters = seen(text, "markdown")
    first = "".join(each.character for each in characters).rindex(visible(shown))
    start, end = characters[first].start, characters[first + len(visible(shown)) - 1].end
    return start, text[start:end]


@pytest.mark.parametrize(
    ("text", "shown", "start", "source"),
    [
        ("👨‍👩‍👧 𠮷野家は**東京**です", "東京", 12, "東京"),
        ("a **bold** word", "bold word", 4, "bold** word"),
        ("[see](https://x.org/cat 'cat') cat", "cat", 31, "cat"),
        ("1. 1 egg\n2. 2 eggs", "2 eggs", 12, "2 eggs"),
        ("```python\npython\n```", "python", 10, "python"),
        ("> ```\n> > x\n> ```", "> x", 8, "> x"),
        ("AT&amp;T amp", "amp", 9, "amp"),
        ("&copy; 2026", "©", 0, "&copy;"),
        ("# \\# one\r\n\r\n- \\- two", "- two", 14, "\\- two"),
        ("| a | b |\n|--:|---|\n| - | b |", "- b", 22, "- | b"),
        ("![cat](https://x.org/c.png) c", "[cat]", 0, "![cat](https://x.org/c.png)"),
        ("<https://x.org/%E7%8C%AB> 7", "7", 26, "7"),
        ("`` ` `` and `", "` and", 3, "` `` and"),
    ],
)
def test_a_rendered_passage_is_found_in_the_text_that_the_model_wrote(text, shown, start, source):
    assert written(text, shown) == (start, source)


MARKUP = ["**", "*", "_", "`", "~~", "\n", "\n\n", "\r\n", " ", "- ", "1. ", "> ", "# ", "```", "    ", "\\", "&amp;"]
MARKUP += [
    "[",
    "](https://a.b/wz)",
    "![",
    "<https://a.b>",
    "|",
    "\n|-|-|\n",
    "\\(",
    "\\)",
    "\t",
    "\u3000",
    "<b>",
    "---",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*MARKUP, *[None] * 12]), max_size=25))
def test_whatever_the_markup_each_character_shown_has_its_own_place(pieces):
    # Each word is a character that occurs once, so only its true place holds it.
    text = "".join(piece or chr(0x20000 + index) for index, piece in enumerate(pieces))
    characters = seen(text, "markdown")
    assert "".join(each.character for each in characters) == visible(
        html.unescape(strip_tags(reply_html(text, "markdown")))
    )
    assert all(each.character in text[each.start : each.end] for each in characters if each.character >= chr(0x20000))
    assert [each.start for each in characters] == sorted(each.start for each in characters)
    assert sum(count for _start, _end, count in runs(characters)) == len(characters)
