"""Format a number as a spreadsheet displays it in an English locale."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | [_*]. | \[[A-Za-z]+\d*\]                      # padding and colours
    | (?P<integer>[#0?]+(?:,[#0?]+)*)(?:\.(?P<fraction>[#0?]+))?
    | (?P<literal>[-+$€£¥%():\ ]) | (?P<unsupported>.)
    """,
    re.VERBOSE,
)


def _format_digits(value: Decimal, integer_pattern: str, fraction_pattern: str) -> str:
    context = Context(prec=1000, rounding=ROUND_HALF_UP)
    rounded = value.quantize(Decimal(1).scaleb(-len(fraction_pattern)), context=context)
    integer, _, fraction = f"{rounded:f}".partition(".")
    if "," in integer_pattern:
        integer = f"{int(integer):,}"
    integer = integer.lstrip("0").zfill(integer_pattern.count("0"))
    fraction = fraction.rstrip("0").ljust(fraction_pattern.count("0"), "0")
    return f"{integer}.{fraction}" if fraction else integer


def format_number(value: float, number_format: str) -> str | None:
    """Return the text that the Excel format code `number_format` displays for `value`.

    Return None for a format that is not supported: fractions, exponents, scaling and conditions.
    """
    if number_format.lower() in ("general", "@"):
        return f"{value:.15g}"
    sections = number_format.split(";")
    if value < 0 and len(sections) > 1:
        section = sections[1]
        sign = ""
    else:
        section = sections[0]
        sign = "-" * (value < 0)
    tokens = list(_TOKEN.finditer(section))
    if any(token["unsupported"] for token in tokens):
        return None
    if sum(bool(token["integer"]) for token in tokens) != 1:
        return None
    magnitude = Decimal(f"{abs(value):.15g}") * 100 ** sum(token[0] == "%" for token in tokens)
    parts = [
        _format_digits(magnitude, token["integer"], token["fraction"] or "")
        if token["integer"]
        else token["quoted"] or token["escaped"] or token["currency"] or token["literal"] or ""
        for token in tokens
    ]
    return sign + "".join(parts).strip()
