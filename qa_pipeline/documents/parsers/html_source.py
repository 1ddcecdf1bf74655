"""Prepares HTML for reading: annotates its lines, and identifies what is not content."""

import re

lazy from selectolax.lexbor import LexborNode

from ...limits import check_size

# The HTML parsing algorithm takes quadratic time in the depth.
MAX_DEPTH = 5000
LINE_COMMENT = "qa-line:"
_TOKEN = re.compile(
    r"<!--(?:-?>|.*?(?:--!?>|\Z))"
    r"|<(script|style|textarea|title|xmp|iframe|noembed|noframes)(?=[\s/>]).*?(?:</\1[^>]*>|\Z)"
    r"""|<(?P<tag>/?[a-z][^\s/>]*+)(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?)*+>?"""
    r"|<[!?/][^>]*+>?|(?P<text>\S[^<\n]*+)",
    re.DOTALL | re.IGNORECASE,
)
_UNCLOSED_TAGS = frozenset(
    """a area base br col colgroup dd dt embed hr img input li link meta option p param path source
    tbody td tfoot th thead tr track wbr""".split()
)
_FURNITURE_TAGS = frozenset(
    """script style template noscript svg canvas iframe object audio video select textarea dialog
    nav del rt rp title noembed noframes""".split()
)
_FURNITURE_ROLES = ("navigation", "search", "doc-toc", "contentinfo", "dialog")
_DECORATION_CLASSES = frozenset(
    "headerlink permalink mw-editsection sr-only visually-hidden linenos lineno".split()
)
_HIDDEN_STYLE = re.compile(r"display:\s*none|visibility:\s*hidden")
_FURNITURE_NAME = re.compile(
    r"(?:^|\s)(?:(?:site|page|main|top|bottom|sub|side|doc|docs|skip)[-_]?)?"
    r"(?:nav(?:bar|igation|header|footer)?|menu(?:bar)?|sidebar|sphinxsidebar|breadcrumbs?|toc"
    r"|footer|pagination|skip[-_]?link|cookie[-_]?(?:banner|notice|consent|bar))(?:\s|$)",
    re.IGNORECASE,
)


def annotate_lines(html: str, name: str) -> str:
    """Return `html` with a comment that holds the line number before the text of each line.

    Raises:
        InputError: Elements are nested more than MAX_DEPTH deep.
    """
    html = html.replace("\r\n", "\n").replace("\r", "\n")
    pieces: list[str] = []
    open_counts: dict[str, int] = {}
    position = depth = 0
    line = 1
    for token in _TOKEN.finditer(html):
        if token.lastgroup == "text":
            line += html.count("\n", position, token.start())
            pieces += html[position : token.start()], f"<!--{LINE_COMMENT}{line}-->"
            position = token.start()
        elif token.lastgroup == "tag" and (tag := token["tag"].lower()) not in _UNCLOSED_TAGS:
            if tag[0] != "/":
                open_counts[tag] = open_counts.get(tag, 0) + 1
                depth += tag in ("div", "span") or not token[0].endswith("/>")
                check_size(name, depth, MAX_DEPTH, "nested elements")
            elif open_counts.get(tag[1:]):
                open_counts[tag[1:]] -= 1
                depth -= 1
    return "".join([*pieces, html[position:]])


def _is_hidden(attributes: dict[str, str | None]) -> bool:
    """Return whether an element is hidden, other than a collapsed panel that a click reveals."""
    if (
        attributes.get("role") in ("tabpanel", "region")
        or attributes.get("hidden") == "until-found"
    ):
        return False
    is_hidden = "hidden" in attributes or attributes.get("aria-hidden") == "true"
    return is_hidden or bool(_HIDDEN_STYLE.search(attributes.get("style") or ""))


def is_furniture(node: LexborNode, tag: str) -> bool:
    """Return whether an element is not content: a script, navigation, a control or hidden."""
    if tag in _FURNITURE_TAGS:
        return True
    if tag in ("header", "footer", "aside", "button"):
        parent_tag = node.parent.tag if node.parent else ""
        if tag == "button":  # The question of a collapsible FAQ entry is often a button.
            is_heading = parent_tag in ("h2", "h3", "h4", "h5", "dt")
            return not (is_heading or node.text(strip=True).endswith("?"))
        if tag == "footer" or parent_tag == "body":
            return parent_tag != "blockquote" and not node.css_first("h1")
    if not (attributes := node.attributes):
        return False
    classes = attributes.get("class") or ""
    if attributes.get("role") in _FURNITURE_ROLES or _is_hidden(attributes):
        return True
    if not _DECORATION_CLASSES.isdisjoint(classes.split()):
        return (
            tag not in ("a", "h1", "h2", "h3")
            or len(node.text(strip=True)) < 3
            or "sr-only" in classes
        )
    if tag == "a":
        is_anchor = (attributes.get("href") or "").startswith("#")
        return is_anchor and node.text(strip=True) in ("#", "¶", "§", "🔗", "↩", "↑")
    names = f"{classes} {attributes.get('id') or ''}"
    if tag not in ("div", "ul", "ol", "dl", "table", "p", "aside") or not _FURNITURE_NAME.search(
        names
    ):
        return False
    # Such a name can also be the topic of a section, so the element must consist of links too.
    link_length = sum(len(link.text(strip=True)) for link in node.css("a"))
    return "footer" in names or 2 * link_length >= len(node.text(strip=True))
