class RuleError(ValueError):
    """A value that breaks a rule. `args` holds the value, and the error prints as the reason."""

    def __init__(self, *args: object, reason: str = "") -> None:
        super().__init__(*args)
        self._reason = reason

    def __str__(self) -> str:
        return self._reason or super().__str__()
