"""All that a ruleset is written with. The names are listed in `public.py`.

They are imported when first asked for, so that a tool which needs one module here pays for no more.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wartable.sdk.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name != "__all__" and (name.startswith("_") or find_spec(f"{__name__}.{name}")):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.public"), name)
