"""Hashes that tell whether code has changed.

They are of source, which a compiled build ships too, so both builds give the same, on any system.
"""

import ast
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path

from wartable.kernel.ruleset import Ruleset

_WARTABLE = Path(__file__).parent
_SUFFIXES = (".py", ".toml", ".json", ".csv", ".npy", ".npz")
_LIBRARY_FOLDERS = {"site-packages", "dist-packages"}


def hash_of(parts: Iterable[str | bytes]) -> str:
    whole = blake2b(digest_size=8)
    for part in parts:
        data = part.encode(errors="replace") if isinstance(part, str) else part
        whole.update(blake2b(data.replace(b"\r\n", b"\n")).digest())
    return whole.hexdigest()


@cache
def packages_hash(*names: str) -> str:
    """Of some of Wartable's own packages."""
    return hash_of(_folder_hash(_WARTABLE / name) for name in names)


def rules_hash(ruleset: Ruleset) -> str:
    """Of the ruleset's package with its content and bots, and of the engine beneath it."""
    return _rules_hash(type(ruleset).__module__)


def module_hash(name: str, source: str | None = None) -> str:
    """Of a user's module, and of every other of theirs that it imports. It runs none of them.

    `source` is the text of one that cannot be found by its name.
    """
    own_package = name.partition(".")[0]
    sources: dict[str, bytes] = {}
    waiting = [name]
    if source is not None:
        sources[""] = source.encode()
        waiting = list(_imports(sources[""], ""))
    seen = set()
    while waiting:
        module = waiting.pop()
        top = module.partition(".")[0]
        if module in seen or top == "wartable" or top in sys.stdlib_module_names:
            continue
        seen.add(module)
        path = _file_of(module)
        if path is not None and (top == own_package or not _LIBRARY_FOLDERS & set(path.parts)):
            sources[module] = path.read_bytes()
            parent = module.rpartition(".")[0]
            package = module if path.stem == "__init__" else parent
            waiting += filter(None, [parent, *_imports(sources[module], package)])
    return hash_of(part for module in sorted(sources) for part in (module, sources[module]))


@cache
def _rules_hash(module: str) -> str:
    path = _file_of(module)
    is_packaged = path is not None and (path.parent / "__init__.py").is_file()
    own = _folder_hash(path.parent) if path is not None and is_packaged else ""
    return hash_of([packages_hash("kernel", "geometry"), own, module_hash(module)])


def _folder_hash(folder: Path) -> str:
    files = (path for path in folder.rglob("*") if path.suffix in _SUFFIXES and path.is_file())
    named = sorted((path.relative_to(folder).as_posix(), path) for path in files)
    return hash_of(part for name, path in named for part in (name, path.read_bytes()))


def _file_of(module: str) -> Path | None:
    """Its source, or else whatever it is loaded from."""
    origin = getattr(sys.modules.get(module), "__file__", None)
    if origin is None and (spec := _spec_of(module)) is not None:
        origin = spec.origin
    if origin is None:
        return None
    source = Path(origin).with_name(f"{Path(origin).name.partition('.')[0]}.py")
    return next((path for path in (source, Path(origin)) if path.is_file()), None)


def _spec_of(module: str) -> ModuleSpec | None:
    """As `find_spec`, which would run a module's parents."""
    parent = module.rpartition(".")[0]
    with suppress(ImportError, ValueError, KeyError):
        if not parent:
            return find_spec(module)
        above = _spec_of(parent)
        if above is not None and above.submodule_search_locations:
            return PathFinder.find_spec(module, list(above.submodule_search_locations))
    return None


def _imports(source: bytes, package: str) -> Iterator[str]:
    """Every name in its imports that may be a module's, those inside functions too."""
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                with suppress(ImportError):
                    base = resolve_name("." * node.level + (node.module or ""), package)
                    yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
