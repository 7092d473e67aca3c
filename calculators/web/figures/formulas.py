"""LaTeX to native MathML, with the visitor's numbers put in afterwards so that the conversion can be cached.

`@name|filter` in a formula is a template expression. A formula is cut at each top-level ` = `, ` + `, `\\quad`
and product with a bracket, so that it wraps on a phone; the sign before a rounded result becomes ≈.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from latex2mathml.converter import convert

from calculators.web.text.formats import Figure, number

PLACEHOLDER = re.compile(r"@([a-z_]\w*(?:\.\w+)*(?:\|\w+(?::[\w.]+)?)*)")
_MARK = re.compile(r"<mtext>@(\d+)</mtext>")
_INFIX = '<mo form="infix">{}</mo>'
_DECIMAL = re.compile(r"<mn>(\d+\.\d+)</mn>")


@lru_cache(maxsize=1024)
def _pieces(latex: str) -> list[tuple[str, str]]:
    """Each piece as MathML with numbered marks, and the sign before it."""
    counter = iter(range(latex.count("@")))
    marked = PLACEHOLDER.sub(lambda _: rf"\text{{@{next(counter)}}}", latex)
    pieces, start, depth, sign = [], 0, 0, ""
    for token in re.finditer(r"[{}()]| = | \+ | \\cdot (?=\()|\\quad|$", marked):
        depth += (token[0] in ("{", "(")) - (token[0] in ("}", ")"))
        if not depth and token[0] not in ("}", ")"):
            body = convert(marked[start : token.start()].strip())
            pieces.append((sign, body[body.index(">") + 1 : -len("</math>")]))
            start, sign = token.end(), {" = ": "=", " + ": "+", r" \cdot ": "·"}.get(token[0], " ")
    return pieces


def mathml(latex: str, resolve: Callable[[str], Any] = str) -> SafeString:
    values = [resolve(expression) for expression in PLACEHOLDER.findall(latex)]
    figures = [value if isinstance(value, str) else number(value, 4) for value in values]
    pieces = _pieces(latex)
    followed = [sign in "+·" for sign, _ in pieces[1:]] + [False]
    return mark_safe("".join(_fill(*piece, figures, more) for piece, more in zip(pieces, followed, strict=True)))


def _fill(sign: str, body: str, figures: list[str], followed: bool) -> str:
    alone = re.fullmatch(f"<mrow>{_MARK.pattern}</mrow>", body)
    if (
        alone
        and sign == "="
        and not followed
        and isinstance(figure := figures[int(alone[1])], Figure)
        and figure.rounded
    ):
        sign = "" if figure[0] in "<>" else "≈"

    def put(mark: re.Match[str]) -> str:
        text = figures[int(mark[1])]
        cell = f'<mn class="yours">{escape(text)}</mn>'
        bracket = '<mo stretchy="false">{}</mo>'.format
        return (
            f"<mrow>{bracket('(')}{cell}{bracket(')')}</mrow>"
            if text[:1] == "−" and (sign in ("+", "·") or not alone)
            else cell
        )

    separator = ";" if "," in number(0.5) else ","  # between arguments, where a comma could be a decimal one
    body = body.replace("<mo>&#x0002C;</mo>", f'<mo rspace="0.3em">{separator}</mo>')
    body = _MARK.sub(put, _DECIMAL.sub(lambda match: f"<mn>{number(float(match[1]), 6)}</mn>", body))
    if sign == " ":
        return f'<math displaystyle="true" class="apart">{body}</math>'
    return f'<math displaystyle="true">{sign and _INFIX.format(sign)}{body}</math>'
