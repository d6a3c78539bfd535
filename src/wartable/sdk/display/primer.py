"""A game in a few points, which the table shows a newcomer before the first move."""


def how_to_play(*points: str) -> dict[str, str]:
    """An entry for a presenter's glossary. The table knows it by its name."""
    return {"How to play": "\n".join(points)}
