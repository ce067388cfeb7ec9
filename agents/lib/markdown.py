"""A model's reply as HTML. It can load nothing and run nothing, and it is styled by `static/studies/reply.css`."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal
from unicodedata import east_asian_width

from django.utils.html import format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline, autolink, emphasis, image, link
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

ReplyFormat = Literal["markdown", "text"]
# LaTeX between its delimiters, or a delimiter alone, and a name such as `__init__`.
_AS_WRITTEN = re.compile(
    r"\\\(.{0,300}?\\\)|\\\[.{0,1000}?\\\]|\$\$.{1,1000}?\$\$|\\[(){}\[\]]|__[a-z_]{1,40}__", re.DOTALL
)
_TIMES = re.compile(r"[\w)]\*+[\w(]", re.ASCII)


class _Renderer(RendererHTML):
    """Each method draws the tokens that it is named after."""

    def paragraph_open(self, *_token: object) -> str:
        """Also in a tight list, since it is the paragraph that keeps lines and indentation."""
        return '<p dir="auto">'

    def paragraph_close(self, *_token: object) -> str:
        return "</p>"

    def heading_open(self, *_token: object) -> str:
        """A reply's headings are no part of the page's outline."""
        return '<p dir="auto" class="heading">'

    heading_close = paragraph_close

    text_special = RendererHTML.text

    def hardbreak(self, *_token: object) -> str:
        return "\n"

    def code_block(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return format_html('<pre tabindex="0"><code>{}</code></pre>', tokens[idx].content)

    fence = code_block

    def table_open(self, *_token: object) -> str:
        return '<div class="table" tabindex="0"><table>'

    def table_close(self, *_token: object) -> str:
        return "</table></div>"

    def td_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        """The security policy allows no `style`, so a column's alignment becomes a class."""
        alignment = str(tokens[idx].attrs.get("style", "")).removeprefix("text-align:")
        return format_html('<{} class="align-{}">', tokens[idx].tag, alignment or "start")

    th_open = td_open

    def link_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return format_html('<a href="{}" target="_blank" rel="noopener noreferrer">', tokens[idx].attrs["href"])

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return format_html("{}", image_text(tokens[idx]))


def image_text(token: Token) -> str:
    """Its description, since fetching it would tell another site who is reading."""
    return f"[{token.content or token.attrs['src']}]"


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Any other link stays text. A relative one would lead to the participant's own pages."""
        return url.lower().startswith(("https://", "http://", "mailto:"))


class _TooCostly(Exception):
    """Some texts take time or make HTML out of all proportion to their length."""


class _Inline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        """The search for the end of a link's text goes through here, once more for each bracket."""
        state.env["steps"] -= 1
        if state.env["steps"] < 0:
            raise _TooCostly
        super().skipToken(state)


def _ends_table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Asked before each row. A short row is filled up with empty cells, and a long one would lose its last ones."""
    if state.parentType != "table":
        return False
    if len(state.tokens) > 1000 + 2 * len(state.src):
        raise _TooCostly
    last_row = takewhile(lambda token: token.type != "tr_open", reversed(state.tokens))
    columns = sum(token.type == "inline" for token in last_row)
    cells = escapedSplit(getLine(state, line).strip().removeprefix("|"))
    return any(cell.strip() for cell in cells[columns:])


def _as_written(state: StateInline, silent: bool) -> bool:
    if not (found := _AS_WRITTEN.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space after `**「猫」**`, and Japanese has none. It also takes `2*3*4` for emphasis."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
    if _TIMES.fullmatch(before + state.src[start : state.pos] + after):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = False, delimiter.length > 1
    elif state.src[start] == "*" and any(east_asian_width(each) in ("W", "F") for each in before + after):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = bool(after.strip()), bool(before.strip())
    return True


def _noting_what_is_written(rule: Callable[[StateInline, bool], bool]) -> Callable[[StateInline, bool], bool]:
    """The rule's last token keeps all the text that the rule has read, for `offsets`."""

    def noting(state: StateInline, silent: bool) -> bool:
        start = state.pos
        is_found = rule(state, silent)
        if is_found and not silent:
            state.tokens[-1].meta["written"] = state.src[start : state.pos]
        return is_found

    return noting


_parser = _Parser("js-default", renderer_cls=_Renderer)
_parser.inline = _Inline()
# These rules would lose text: `newline` a line's indentation, `reference` a whole line such as `[1]: https://…`.
_parser.disable(["newline", "reference"])
_parser.block.ruler.before("table", "ends_table", _ends_table, {"alt": ["blockquote"]})
_parser.inline.ruler.before("escape", "as_written", _as_written)
_parser.inline.ruler.at("emphasis", _emphasis)
_parser.disable("text_join")  # so that an entity or an escape stays a token of its own
for _rule in (link, image, autolink):
    _parser.inline.ruler.at(_rule.__name__, _noting_what_is_written(_rule))


def parsed(text: str) -> list[Token] | None:
    """None for Markdown that is too costly to render, which is shown as plain text."""
    try:
        return _parser.parse(text, {"steps": 1000 + len(text)})
    except _TooCostly:
        return None


@lru_cache(maxsize=512)  # a chat's page draws all its replies again with each message
def reply_html(text: str, reply_format: ReplyFormat) -> SafeString:
    if reply_format == "markdown" and (tokens := parsed(text)) is not None:
        html = _parser.renderer.render(tokens, _parser.options, {})
        return format_html('<div class="reply" translate="no">{}</div>', SafeString(html))
    return format_html('<div class="reply" translate="no"><p dir="auto">{}</p></div>', text)


def formatting(text: str) -> Counter[str]:
    """How many `headings`, `list_items` and `bold` passages a reply shows as Markdown."""
    html = reply_html(text, "markdown")  # in which the reply's own `<` is escaped
    tags = {"headings": '<p dir="auto" class="heading">', "list_items": "<li>", "bold": "<strong>"}
    return Counter({name: html.count(tag) for name, tag in tags.items()})
