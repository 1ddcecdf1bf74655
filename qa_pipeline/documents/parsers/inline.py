"""The ranges of inline Markdown, found with markdown-it's inline rules.

Its inline tokens have no offsets. So the rules run in their validation mode, which only advances
`state.pos`, and each emphasis delimiter holds its offset in place of a token index.
"""

import html
import re
from functools import cache, cached_property
from typing import Any

lazy from markdown_it import MarkdownIt, rules_inline
lazy from markdown_it.rules_inline.balance_pairs import processDelimiters
lazy from markdown_it.rules_inline.state_inline import Delimiter, StateInline

from ..document import Markup

MARKUP_CHARACTERS = "*_`[<&\\~"
_WINDOWS_PATH = re.compile(r"(?:\b[A-Za-z]:(?:\\\S*)?|\\[^\W_]\S*)\Z")
_TRIGGER = re.compile(
    r"[*`<&\\\[!~_](?:(?<![!~_])|(?<=!)\[|(?<=~)~|(?<=_)(?:(?<![^\W_]_)|(?![^\W_])))"
)
_TERMINATOR = re.compile(r"[`<\\\[\]!]")
_BACKTICKS = re.compile(r"`+")
_TAG = re.compile(r"</?([A-Za-z][A-Za-z0-9-]*)")
_CLOSING_TAG = re.compile(r"</([A-Za-z][A-Za-z0-9-]*)\s*>")
_VOID_TAGS = frozenset("br hr img wbr input source col meta link".split())
_SEPARATING_TAGS = frozenset("br hr p div li ul ol td th tr dt dd summary".split())
_SPECIAL_NAME = re.compile(r"__[a-z][a-z0-9_]{0,40}__")
_FOOTNOTE_REFERENCE = re.compile(r"\[\^[\w-]{1,40}\]:?")
_LINK_TARGET = re.compile(r"\([^()\s]*[/.#]")
# A longer range in which most characters are markup characters is data, and is not scanned.
_MAX_DENSE_LENGTH = 1000


@cache
def _create_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 6})
    parser.disable(["newline", "emphasis", "entity"])
    parser.inline.terminator_re = _TERMINATOR
    # Link targets are discarded, so they need no normalization.
    parser.normalizeLink = str  # type: ignore[method-assign, assignment]
    return parser


def has_markup_character(text: str) -> bool:
    """Return whether `text` has a character with which inline markup can start."""
    return any(map(text.__contains__, MARKUP_CHARACTERS))


class InlineScanner:
    """Finds the inline markup in ranges of one document.

    Args:
        text: The whole document.
        is_markdown: Whether the document is known to be Markdown. Otherwise constructs that also
            occur in plain prose, such as `\\\\` and `a[i](x)`, are not markup.
        environment: markdown-it's environment, with the link reference definitions.
    """

    def __init__(self, text: str, is_markdown: bool, environment: dict[str, Any] | None = None):
        self._text = text
        self._is_markdown = is_markdown
        self._environment = environment or {}
        self._escapable = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n" if is_markdown else "*_`[]"

    @cached_property
    def _closed_tags(self) -> frozenset[str]:
        return _VOID_TAGS | {name.lower() for name in _CLOSING_TAG.findall(self._text)}

    def find_markup(self, content: str) -> list[Markup]:
        """Return the markup in `content`, which is the text of one block, in order."""
        if not _TRIGGER.search(content):
            return []
        if len(content) > _MAX_DENSE_LENGTH and (
            3 * sum(map(content.count, MARKUP_CHARACTERS)) > len(content)
        ):
            return []
        markup: list[Markup] = []
        self._scan_range(StateInline(content, _create_parser(), self._environment, []), markup)
        return sorted(markup)

    def _scan_range(self, state: StateInline, markup: list[Markup]) -> None:
        delimiters: list[Delimiter] = []
        while trigger := _TRIGGER.search(state.src, state.pos, state.posMax):
            state.pos = start = trigger.start()
            match state.src[start]:
                case "*" | "_" | "~":
                    _scan_delimiters(state, delimiters)
                case "`":
                    self._scan_code(state, markup)
                case "[":
                    self._scan_link(state, markup)
                case "<":
                    self._scan_tag(state, markup)
                case "!" if rules_inline.image(state, True):
                    markup.append(Markup(start, state.pos))
                case "&" if rules_inline.entity(state, True):
                    entity = state.src[start : state.pos]
                    markup.append(Markup(start, state.pos, html.unescape(entity)))
                case "\\" if start + 1 < state.posMax and state.src[start + 1] in self._escapable:
                    if not _WINDOWS_PATH.search(state.src, max(start - 260, 0), start):
                        markup.append(Markup(start, start + 1))
                    state.pos += 2
            state.pos = max(state.pos, start + 1)
        processDelimiters(state, delimiters)
        for opener in delimiters:
            if opener.end >= 0:
                offsets = (opener.token, delimiters[opener.end].token)
                markup += (Markup(offset, offset + 1) for offset in offsets)

    def _scan_code(self, state: StateInline, markup: list[Markup]) -> None:
        start = state.pos
        opener = _BACKTICKS.match(state.src, start, state.posMax)
        assert opener
        rules_inline.backtick(state, True)
        closer_start = state.pos - len(opener[0])
        if closer_start == start:
            return
        code = state.src[opener.end() : closer_start]
        if not self._is_markdown and "'" in code and code[-1] in " \n(":
            state.pos = opener.end()  # Both open a quotation, as in `one' and `two'.
        else:
            markup += Markup(start, opener.end()), Markup(closer_start, state.pos)

    def _scan_link(self, state: StateInline, markup: list[Markup]) -> None:
        start = state.pos
        limit = state.posMax
        if self._is_markdown and (footnote := _FOOTNOTE_REFERENCE.match(state.src, start, limit)):
            markup.append(Markup(*footnote.span()))
            state.pos = footnote.end()
            return
        if not rules_inline.link(state, True):
            state.pos = start
            return
        end = state.pos
        label_end = state.md.helpers.parseLinkLabel(state, start, True)
        if label_end < 0 or not (self._is_markdown or _LINK_TARGET.match(state.src, label_end + 1)):
            state.pos = start
            return
        markup += Markup(start, start + 1), Markup(label_end, end)
        state.pos = start + 1
        state.posMax = label_end
        self._scan_range(state, markup)
        state.pos = end
        state.posMax = limit

    def _scan_tag(self, state: StateInline, markup: list[Markup]) -> None:
        start = state.pos
        if rules_inline.autolink(state, True):
            markup += Markup(start, start + 1), Markup(state.pos - 1, state.pos)
        elif rules_inline.html_inline(state, True) and state.pos <= state.posMax:
            tag = _TAG.match(state.src, start)
            name = tag[1].lower() if tag else ""
            attributes = state.src[tag.end() : state.pos].strip(" />") if tag else ""
            # An element that is never closed is a placeholder, as in `--user <name>`.
            is_element = '="' in attributes or (
                name in self._closed_tags and (not attributes or "=" in attributes)
            )
            if is_element or state.src.startswith("<!--", start):
                markup.append(Markup(start, state.pos, " " if name in _SEPARATING_TAGS else ""))
        else:
            state.pos = start


def _scan_delimiters(state: StateInline, delimiters: list[Delimiter]) -> None:
    start = state.pos
    character = state.src[start]
    if special_name := _SPECIAL_NAME.match(state.src, start, state.posMax):
        state.pos = special_name.end()
        return
    is_strong = state.src.startswith("**", start)
    can_open, can_close, length = state.scanDelims(start, is_strong)
    state.pos += length
    before = state.src[start - 1] if start else " "
    # Products, powers, globs and blanks to fill in are not emphasis.
    can_open = can_open and not before.isalnum() and before not in "/.=\\)"
    can_open = can_open and (is_strong or not state.src.startswith((".", "/"), state.pos))
    can_close = can_close or (is_strong and not before.isspace())
    if length <= 3 and (can_open or can_close):
        delimiters += (
            Delimiter(ord(character), length, offset, -1, can_open, can_close)
            for offset in range(start, state.pos)
        )
