"""What travels beside a calculator's inputs and never changes its answer."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

THEMES = ("light", "dark")
COMPACT, ANSWER = VIEWS = ("compact", "answer")
FROM_EXAMPLE, START = "example", "start"
LONGEST_KEPT = 60


@dataclass(frozen=True)
class Companions:
    embedded: bool = False
    theme: str = ""  # of an embed
    view: str = ""  # of an embed that leaves out the details, or the form too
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
        theme, view = sent.get("theme", ""), sent.get("view", "")
        kept = {name: text for name in keeps if 0 < len(text := sent.get(name, "")) <= LONGEST_KEPT}
        marked = {*example, *sent.get(FROM_EXAMPLE, "").split(",")}
        return cls(
            embedded=embedded,
            theme=theme if embedded and theme in THEMES else "",
            view=view if embedded and view in VIEWS else "",
            start=sent.get(START) if embedded else None,
            from_example=tuple(name for name in (*fields, *kept) if name in marked),
            kept=kept,
        )

    @property
    def surface(self) -> str:
        """Links from an embed lead to embeds."""
        return "embed" if self.embedded else "page"

    @property
    def look(self) -> dict[str, str]:
        """What an embed's author chose. It holds for every link inside the frame."""
        return {name: text for name, text in (("theme", self.theme), ("view", self.view)) if text}

    @property
    def look_query(self) -> str:
        return urlencode(self.look)

    @property
    def lasting(self) -> dict[str, str]:
        """Those that stay in the page's own address."""
        return self.kept | self.look
