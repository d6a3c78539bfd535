"""The built-in content."""

from functools import cache

from wartable.formats.content import content_folder
from wartable.kernel.json_data import Json

PACKAGE = "wartable.rules.ninth_age"
RULESET = "ninth-age"


def scenario_files() -> dict[str, Json]:
    return content_folder(PACKAGE, "scenarios")


def army_files() -> dict[str, Json]:
    return content_folder(PACKAGE, "armies")


@cache
def built_in_profiles() -> list[Json]:
    books = content_folder(PACKAGE, "profiles").values()
    return [
        {**profile, "army": book["name"], "origin": book["origin"]}
        for book in books
        for profile in book["profiles"]
    ]
