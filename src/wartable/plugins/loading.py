"""Runs plug-ins: installed ones, and the files that the user names. No document can name one."""

import os
import sys
import traceback
from collections.abc import Iterable
from importlib.metadata import entry_points
from pathlib import Path
from threading import RLock
from types import ModuleType

from wartable._code_hash import hash_of, module_hash
from wartable.kernel.errors import BadInputError

GROUP = "wartable.plugins"
# The files in use, separated as in PATH. It is how worker processes come to load them too.
VARIABLE = "WARTABLE_PLUGINS"

# A file's path and its text.
Source = tuple[str, str]

_lock = RLock()
_sources: dict[str, str] = {}
_installed_modules: set[str] = set()
# The hash of each plug-in's code as it was when it ran, by the name of its module.
_hashes: dict[str, str] = {}
_standing_loaded = False


def load_plugin(file: str | os.PathLike[str]) -> None:
    """Run a Python file of house rules, here and in the worker processes started from now on."""
    load_standing_plugins()
    path = Path(file).expanduser().resolve()
    _load_file(path)
    if str(path) not in _named_files():
        os.environ[VARIABLE] = os.pathsep.join([*_named_files(), str(path)])


def load_standing_plugins() -> None:
    """Run, once, the installed plug-ins and those that the environment names."""
    global _standing_loaded  # noqa: PLW0603
    with _lock:
        if _standing_loaded:
            return
        # Set first, since a plug-in may itself ask what is registered.
        _standing_loaded = True
        try:
            _load_installed()
            for file in _named_files():
                _load_file(Path(file).resolve())
        except BadInputError:
            _standing_loaded = False
            raise


def plugin_sources() -> tuple[Source, ...]:
    """The files in use, for workers on other machines. Installed plug-ins are not among them."""
    load_standing_plugins()
    return tuple(_sources.items())


def plugins_hash() -> str:
    """Of every plug-in in use, wherever its file is."""
    load_standing_plugins()
    files = [_hashes[_module_name(path)] for path in _sources]
    return hash_of([*sorted(map(plugin_hash, _installed_modules)), *files])


def plugin_hash(module: str) -> str:
    if module not in _hashes:
        _hashes[module] = module_hash(module)
    return _hashes[module]


def adopt_sources(sources: Iterable[Source]) -> None:
    """Run what `plugin_sources` gave in the process that leads a batch. A repeat costs nothing."""
    with _lock:
        for path, text in sources:
            if _sources.get(path) != text:
                _run(path, text)


def _named_files() -> list[str]:
    return [file for file in os.environ.get(VARIABLE, "").split(os.pathsep) if file]


def _load_installed() -> None:
    for entry in entry_points(group=GROUP):
        try:
            entry.load()
            _installed_modules.add(entry.module)
        except Exception as error:
            raise BadInputError(f"The plug-in {entry.value} failed: {_cause(error)}") from error


def _load_file(path: Path) -> None:
    try:
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise BadInputError(f"The plug-in {path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise BadInputError(f"The plug-in {path} is not Python source in UTF-8.") from None
    adopt_sources([(str(path), text)])


def _module_name(path: str) -> str:
    return f"wartable_plugin_{hash_of([os.fsencode(path)])}"


def _run(path: str, text: str) -> None:
    module = ModuleType(_module_name(path))
    _hashes[module.__name__] = module_hash(module.__name__, text)
    module.__file__ = path
    sys.modules[module.__name__] = module
    try:
        exec(compile(text, path, "exec"), vars(module))
    except Exception as error:
        del sys.modules[module.__name__]
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        where = f"{path}, line {line}" if line else path
        raise BadInputError(f"The plug-in {where}, failed: {_cause(error)}") from error
    _sources[path] = text


def _cause(error: Exception) -> str:
    if isinstance(error, BadInputError):
        return str(error)
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
