"""The formatting and numbering of paragraphs in a Word document, with styles resolved."""

import re
from typing import Any, NamedTuple

from .conventions import MONOSPACE_FONT

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
MAX_STYLE_DEPTH = 20
_HEADING_STYLE = re.compile(r"heading ([1-9])")
_CODE_STYLE = re.compile(r"\bcode(?! of)|preformatted|verbatim|listing|\bmacro|console")
_BODY_OUTLINE_LEVEL = 9

type Element = Any


def get_value(element: Element | None, tag: str, default: str = "") -> str:
    """Return the `w:val` of a child of `element`: `default` without the child, or else "1"."""
    child = None if element is None else element.find(W + tag)
    return default if child is None else child.get(W + "val", "1")


def get_number(element: Element | None, tag: str, default: int) -> int:
    """Return the `w:val` of a child of `element` as an integer, or `default`."""
    value = get_value(element, tag)
    return int(value) if value.isdecimal() and len(value) < 7 else default


def is_enabled(value: str) -> bool:
    """Return whether the `w:val` of an on/off property means on."""
    return value not in ("", "0", "false", "off")


class Formatting(NamedTuple):
    """The properties of a paragraph or a run. `size` is in half-points."""

    style_name: str = ""
    heading_level: int | None = None
    list_id: int = 0
    list_level: int = 0
    indent: int = 0
    size: int = 22
    is_bold: bool = False
    is_monospace: bool = False
    is_hidden: bool = False

    def apply_paragraph_properties(self, properties: Element | None) -> Formatting:
        """Return the formatting after a `w:pPr` element."""
        if properties is None:
            return self
        changes: dict[str, Any] = {}
        if (level := get_number(properties, "outlineLvl", -1)) >= 0:
            changes["heading_level"] = level + 1 if level < _BODY_OUTLINE_LEVEL else None
        if (numbering := properties.find(W + "numPr")) is not None:
            changes["list_id"] = get_number(numbering, "numId", self.list_id)
            changes["list_level"] = get_number(numbering, "ilvl", self.list_level)
        if (indentation := properties.find(W + "ind")) is not None:
            left = indentation.get(W + "left") or indentation.get(W + "start") or ""
            changes["indent"] = int(left[:6]) if left.isdecimal() else self.indent
        return self._replace(**changes) if changes else self

    def apply_run_properties(self, properties: Element | None) -> Formatting:
        """Return the formatting after a `w:rPr` element."""
        changes: dict[str, Any] = {}
        for child in () if properties is None else properties:
            if child.tag == W + "b":
                changes["is_bold"] = is_enabled(child.get(W + "val", "1"))
            elif child.tag == W + "vanish":
                changes["is_hidden"] = is_enabled(child.get(W + "val", "1"))
            elif child.tag == W + "sz":
                changes["size"] = get_number(properties, "sz", self.size)
            elif child.tag == W + "rFonts" and (font := child.get(W + "ascii")):
                changes["is_monospace"] = bool(MONOSPACE_FONT.search(font))
        return self._replace(**changes) if changes else self


class StyleSheet:
    """Resolves the styles in a `w:styles` element."""

    def __init__(self, styles: Element):
        self._styles = {style.get(W + "styleId"): style for style in styles.iter(W + "style")}
        defaults = styles.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr")
        self._defaults = Formatting().apply_run_properties(defaults)
        self._default_id = next(
            (
                style_id
                for style_id, style in self._styles.items()
                if style.get(W + "type") == "paragraph" and is_enabled(style.get(W + "default", ""))
            ),
            "",
        )
        self._cache: dict[tuple[str, Formatting], Formatting] = {}

    def _get_chain(self, style_id: str) -> list[Element]:
        """Return a style's ancestors and the style itself, outermost first."""
        chain: list[Element] = []
        while style_id in self._styles and len(chain) < MAX_STYLE_DEPTH:
            chain.insert(0, self._styles[style_id])
            style_id = get_value(chain[0], "basedOn")
        return chain

    def _apply_style(self, style_id: str, base: Formatting) -> Formatting:
        if (style_id, base) not in self._cache:
            formatting = base
            for style in self._get_chain(style_id):
                name = get_value(style, "name").lower()
                formatting = formatting.apply_paragraph_properties(style.find(W + "pPr"))
                formatting = formatting.apply_run_properties(style.find(W + "rPr"))
                if _CODE_STYLE.search(name):
                    formatting = formatting._replace(is_monospace=True)
                if style.get(W + "type") != "character":
                    heading = _HEADING_STYLE.fullmatch(name)
                    level = int(heading[1]) if heading else formatting.heading_level
                    level = {"title": 0, "subtitle": None}.get(name, level)
                    formatting = formatting._replace(style_name=name, heading_level=level)
            self._cache[style_id, base] = formatting
        return self._cache[style_id, base]

    def get_paragraph_formatting(self, paragraph: Element) -> Formatting:
        """Return the formatting of a `w:p` element."""
        properties = paragraph.find(W + "pPr")
        style_id = get_value(properties, "pStyle", self._default_id)
        return self._apply_style(style_id, self._defaults).apply_paragraph_properties(properties)

    def get_run_formatting(self, properties: Element | None, paragraph: Formatting) -> Formatting:
        """Return the formatting of a run, given its `w:rPr` element."""
        if style_id := get_value(properties, "rStyle"):
            paragraph = self._apply_style(style_id, paragraph)
        return paragraph.apply_run_properties(properties)

    def has_header_row(self, table: Element) -> bool:
        """Return whether the style of a `w:tbl` element formats its first row as a header."""
        look = table.find(f"{W}tblPr/{W}tblLook")
        return (
            look is not None
            and is_enabled(look.get(W + "firstRow", ""))
            and any(
                style.find(f"{W}tblStylePr[@{W}type='firstRow']") is not None
                for style in self._get_chain(get_value(table.find(W + "tblPr"), "tblStyle"))
            )
        )


class ListNumbering:
    """Counts the items of the lists that a `w:numbering` element defines."""

    def __init__(self, numbering: Element | None):
        self._levels: dict[int, dict[str, Element]] = {}
        self._counters: dict[int, dict[int, int]] = {}
        if numbering is not None:
            definitions = {
                definition.get(W + "abstractNumId"): {
                    level.get(W + "ilvl"): level for level in definition.iter(W + "lvl")
                }
                for definition in numbering.iter(W + "abstractNum")
            }
            for instance in numbering.iter(W + "num"):
                levels = definitions.get(get_value(instance, "abstractNumId"), {})
                self._levels[int(instance.get(W + "numId"))] = levels

    def advance_label(self, list_id: int, list_level: int) -> str:
        """Count an item, and return its label: "-", a number such as "2.", or "" for none."""
        level = self._levels.get(list_id, {}).get(str(list_level))
        number_format = get_value(level, "numFmt", "bullet")
        counters = self._counters.setdefault(list_id, {})
        number = counters.get(list_level, get_number(level, "start", 1) - 1) + 1
        self._counters[list_id] = {key: counters[key] for key in counters if key < list_level}
        self._counters[list_id][list_level] = number
        if number_format in ("bullet", "none"):
            return "-" if number_format == "bullet" else ""
        is_letter = number_format.endswith("Letter") and 1 <= number <= 26
        return f"{chr(ord('a') + number - 1) if is_letter else number}."
