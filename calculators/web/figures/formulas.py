"""LaTeX to native MathML, with the visitor's numbers put in afterwards so that the conversion can be cached.

`@name|filter` in a formula is a template expression. A formula is cut at each top-level ` = `, ` + `, `\\quad`
and product with a bracket, so that it wraps on a phone; the sign before a rounded result becomes ≈.
"""

import html
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from latex2mathml.converter import convert

from calculators.web.text.formats import Figure, number
from calculators.web.text.languages import per_language

PLACEHOLDER = re.compile(r"@([a-z_]\w*(?:\.\w+)*(?:\|\w+(?::[\w.]+)?)*)")
_MARK = re.compile(r"<mtext>@(\d+)</mtext>")
_INFIX = '<mo form="infix">{}</mo>'
_DECIMAL = re.compile(r"<mn>(\d+\.\d+)</mn>")


class _Piece(NamedTuple):
    sign: str  # before it
    parts: list[str]  # markup, with the number of a placeholder between each two
    is_alone: bool  # one placeholder and nothing else
    is_result: bool  # alone after =, and not the first term of a sum or a product


def _converted(latex: str) -> str:
    whole = convert(latex)
    return whole[whole.index(">") + 1 : -len("</math>")]


def _cut(latex: str) -> list[tuple[str, str]]:
    """Each piece as MathML with numbered marks, and the sign before it."""
    counter = iter(range(latex.count("@")))
    marked = PLACEHOLDER.sub(lambda _: rf"\text{{@{next(counter)}}}", latex)
    pieces, start, depth, sign = [], 0, 0, ""
    for token in re.finditer(r"[{}()]| = | \+ | \\cdot (?=\()|\\quad|$", marked):
        depth += (token[0] in ("{", "(")) - (token[0] in ("}", ")"))
        if not depth and token[0] not in ("}", ")"):
            pieces.append((sign, _converted(marked[start : token.start()].strip())))
            start, sign = token.end(), {" = ": "=", " + ": "+", r" \cdot ": "·"}.get(token[0], " ")
    return pieces


@per_language
def _prepared(latex: str) -> tuple[list[str], list[_Piece]]:
    """All that doesn't depend on the visitor's numbers: the placeholders, and the pieces."""
    cut, pieces = _cut(latex), []
    for (sign, body), next_sign in zip(cut, [*(sign for sign, _ in cut[1:]), " "], strict=True):
        is_alone = bool(re.fullmatch(f"<mrow>{_MARK.pattern}</mrow>", body))
        is_result = is_alone and sign == "=" and next_sign not in "+·"
        pieces.append(_Piece(sign, _MARK.split(_localised(body)), is_alone, is_result))
    return PLACEHOLDER.findall(latex), pieces


def _localised(body: str) -> str:
    separator = ";" if "," in number(0.5) else ","  # between arguments, where a comma could be a decimal one
    body = body.replace("<mo>&#x0002C;</mo>", f'<mo rspace="0.3em">{separator}</mo>')
    return _DECIMAL.sub(lambda match: f"<mn>{number(float(match[1]), 6)}</mn>", body)


def mathml(latex: str, resolve: Callable[[str], Any] = str) -> SafeString:
    placeholders, pieces = _prepared(latex)
    figures = [value if isinstance(value, str) else number(value, 4) for value in map(resolve, placeholders)]
    return SafeString("".join([_fill(piece, figures) for piece in pieces]))


def inline(latex: str) -> str:
    """A symbol at the size of the text around it."""
    return f"<math>{_localised(_converted(latex))}</math>"


def _fill(piece: _Piece, figures: list[str]) -> str:
    sign, parts = piece.sign, piece.parts.copy()
    if piece.is_result and isinstance(figure := figures[int(parts[1])], Figure) and figure.rounded:
        sign = "" if figure[0] in "<>" else "≈"
    for place in range(1, len(parts), 2):
        parts[place] = _yours(figures[int(parts[place])], sign in ("+", "·") or not piece.is_alone)
    body = "".join(parts)
    if sign == " ":
        return f'<math displaystyle="true" class="apart">{body}</math>'
    return f'<math displaystyle="true">{sign and _INFIX.format(sign)}{body}</math>'


def _yours(figure: str, is_operand: bool) -> str:
    cell = f'<mn class="yours">{html.escape(figure)}</mn>'
    if is_operand and figure.startswith("−"):
        return f'<mrow><mo stretchy="false">(</mo>{cell}<mo stretchy="false">)</mo></mrow>'
    return cell
