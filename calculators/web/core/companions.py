"""What travels beside a calculator's inputs and never changes its answer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.http import QueryDict

THEMES = ("light", "dark")
FROM_EXAMPLE, START = "example", "start"
LONGEST_KEPT = 60


@dataclass(frozen=True)
class Companions:
    theme: str  # of an embed
    start: str | None  # an embed's query as its author wrote it, if the reader has moved on from it
    from_example: tuple[str, ...]  # the names of the values that the visitor didn't give
    kept: dict[str, str]  # values for neighbouring calculators, which this one only hands on

    @classmethod
    def read(
        cls, sent: QueryDict, embedded: bool, fields: Collection[str], keeps: Sequence[str], example: Collection[str]
    ) -> "Companions":
        """`example` holds the fields that this very request took from the worked example."""
        theme = sent.get("theme", "")
        kept = {name: text for name in keeps if 0 < len(text := str(sent.get(name, ""))) <= LONGEST_KEPT}
        marked = {*example, *str(sent.get(FROM_EXAMPLE, "")).split(",")}
        return cls(
            theme=str(theme) if embedded and theme in THEMES else "",
            start=str(sent[START]) if embedded and START in sent else None,
            from_example=tuple(name for name in (*fields, *kept) if name in marked),
            kept=kept,
        )

    @property
    def lasting(self) -> dict[str, str]:
        """Those that stay in the page's own address."""
        return self.kept | ({"theme": self.theme} if self.theme else {})
