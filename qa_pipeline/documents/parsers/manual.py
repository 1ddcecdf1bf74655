"""Manual pages, as `man` formats them."""

import re

from ..document import Markup
from .layout import LayoutParser, Rule
from .source import Line

# Subsection headings are indented by three columns, and text by five or seven.
MAX_HEADING_INDENT = 3
_HEADER = re.compile(r"\s*(?P<name>[\w.:+@-]{1,60})\(\d\w{0,8}\)[ \t].{0,200}\(\d\w{0,8}\) *\n")
_NAME_SECTION = re.compile(r"\s*NAME *\n[ \t]+(?P<name>[\w.:+@-]+)[^\n]* [-‐–—−] ")
_OVERSTRIKE = re.compile(r".\x08")
_FOOTER = re.compile(r"\s{3}\S+\(\d\w*\)\Z")


def find_manual_name(text: str) -> str:
    """Return the name of the manual page in `text`, or "" if it is not one."""
    header = _HEADER.match(text)
    section = _NAME_SECTION.match(text, header.end() if header else 0)
    if header and not (section and section["name"].lower() == header["name"].lower()):
        return header["name"].lower() if header["name"].isupper() else header["name"]
    return section["name"] if section else ""


def find_overstrikes(content: str) -> list[Markup]:
    """Return the backspace sequences that make a manual page's text bold or underlined."""
    if "\b" not in content:
        return []
    return [Markup(*match.span()) for match in _OVERSTRIKE.finditer(content)]


class ManualParser(LayoutParser):
    """Recognizes headings by their indentation alone."""

    has_tight_definitions = True

    def parse_lines(self, lines: list[Line], has_more: bool = False) -> None:
        """Add the blocks in `lines`, except the page's header and footer."""
        if lines and _HEADER.match(f"{lines[0].text}\n"):
            lines = lines[1:]
        if lines and _FOOTER.search(lines[-1].text[-100:]):
            lines = lines[:-1]
        super().parse_lines(lines, has_more)

    def get_rules(self) -> list[Rule]:
        return [self._parse_section_heading, *super().get_rules()]

    def _parse_section_heading(self, index: int) -> int | None:
        line = self.lines[index]
        if line.indent > MAX_HEADING_INDENT or index + 1 == len(self.lines):
            return None
        if self.lines[index + 1].indent <= line.indent:
            return None
        self.add_heading(index, 2 if line.indent else 1)
        return index + 1
