"""What can go wrong in the server, beyond what the rules refuse."""

from wartable.kernel.errors import WartableError


class MissingGameError(WartableError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


class StorageError(WartableError):
    """The database could not be read or written."""


class ForbiddenError(WartableError):
    """The caller has no right to this."""
