"""Why input was refused, for programs. A code never changes its meaning; docs/api.md lists them."""

from enum import StrEnum, auto


class Code(StrEnum):
    INCOMPLETE = auto()
    AMBIGUOUS = auto()
    UNREADABLE = auto()
    OUT_OF_RANGE = auto()
    OVER_LIMIT = auto()
    UNKNOWN_NAME = auto()
    CONFLICT = auto()
    IMPOSSIBLE = auto()
    WRONG_TYPE = auto()
    UNKNOWN_FIELD = auto()
    DAMAGED_LINK = auto()
    BAD_REQUEST = auto()
    NOT_FOUND = auto()
    BUSY = auto()
    SERVER_ERROR = auto()

    @classmethod
    def of(cls, code: str | None) -> "Code":
        """A form may also raise Django's own errors, whose codes are not ours."""
        return next((each for each in cls if each == code), cls.UNREADABLE)
