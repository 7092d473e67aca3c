class Related:
    """Another calculator, and the inputs that go along: by their own name, or as `theirs="ours"`.

    Several of ours, separated by spaces, fill a repeated field. The other's example fills what it still needs,
    and is marked as such there.
    """

    def __init__(self, page: str, *same: str, **renamed: str) -> None:
        self.page, self.carried = page, {name: name for name in same} | renamed
