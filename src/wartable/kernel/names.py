"""The error for a name that is not known, with the likely fix."""

from collections.abc import Iterable
from difflib import get_close_matches

from wartable.kernel.errors import BadInputError, UnknownNameError

MAX_NAMES_LISTED = 16
# How alike two names are when one letter in about six is missing.
NEARLY_THE_SAME = 0.9


def unknown_name(what: str, name: str, known: Iterable[str]) -> UnknownNameError:
    by_lowercase = {choice.lower(): choice for choice in known}
    message = f"There is no {what} called {name[:80]!r}."
    close = get_close_matches(name.lower(), by_lowercase, n=1)
    likely = by_lowercase[close[0]] if close else ""
    if likely:
        message += f" Did you mean {likely!r}?"
    if 0 < len(by_lowercase) <= MAX_NAMES_LISTED:
        message += f" Choose from: {', '.join(by_lowercase.values())}."
    error = UnknownNameError(message)
    error.what, error.name, error.likely = what, name, likely
    return error


def check_overrides(kind: type) -> None:
    """A method that is nearly an inherited one is a misspelling, and would never be called."""
    inherited = {name for base in kind.__mro__[1:] for name in dir(base)}
    for name, member in vars(kind).items():
        if callable(member) and not name.startswith("_") and name not in inherited:
            hooks = sorted(hook for hook in inherited if not hook.startswith("_"))
            for hook in get_close_matches(name, hooks, n=1, cutoff=NEARLY_THE_SAME):
                raise BadInputError(
                    f"{kind.__name__} has a method {name!r}. Did you mean {hook!r}? "
                    "If it is a helper of your own, begin its name with '_'."
                )
