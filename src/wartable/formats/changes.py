"""How a table of house rules differs from the book, in words."""

from wartable.formats.spec import Spec


def changes_in(rules: Spec) -> list[str]:
    """A line for each plain field that is not at its default, named by the field's title."""
    return [
        f"House rule. {field.title}: {_shown(getattr(rules, key))}, not {_shown(field.default)}."
        for key, field in type(rules).model_fields.items()
        if field.title and getattr(rules, key) != field.default
    ]


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)
