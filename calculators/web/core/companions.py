"""What travels beside a calculator's inputs and never changes its answer."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

THEMES = ("light", "dark")
FROM_EXAMPLE, START = "example", "start"
LONGEST_KEPT = 60


@dataclass(frozen=True)
class Companions:
    embedded: bool = False
    theme: str = ""  # of an embed
    start: str | None = None  # an embed's query as its author wrote it, if the reader has moved on from it
    from_example: tuple[str, ...] = ()  # the names of the values that the visitor didn't give
    kept: dict[str, str] = field(default_factory=dict)  # for neighbouring calculators; this one only hands them on

    @classmethod
    def read(
        cls,
        sent: Mapping[str, Any],
        embedded: bool,
        fields: Collection[str] = (),
        keeps: Sequence[str] = (),
        example: Collection[str] = (),
    ) -> "Companions":
        """`example` holds the fields that this very request took from the worked example."""
        theme = sent.get("theme", "")
        kept = {name: text for name in keeps if 0 < len(text := sent.get(name, "")) <= LONGEST_KEPT}
        marked = {*example, *sent.get(FROM_EXAMPLE, "").split(",")}
        return cls(
            embedded=embedded,
            theme=theme if embedded and theme in THEMES else "",
            start=sent.get(START) if embedded else None,
            from_example=tuple(name for name in (*fields, *kept) if name in marked),
            kept=kept,
        )

    @property
    def surface(self) -> str:
        """Links from an embed lead to embeds."""
        return "embed" if self.embedded else "page"

    @property
    def lasting(self) -> dict[str, str]:
        """Those that stay in the page's own address."""
        return self.kept | ({"theme": self.theme} if self.theme else {})
