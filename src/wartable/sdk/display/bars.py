"""Odds as the bars that a preview shows."""

from collections.abc import Mapping
from fractions import Fraction

from wartable.kernel.scene import Bar, Share, Tone


def bar_of(
    label: str, side: int, chances: Mapping[str, Fraction], tones: Mapping[str, Tone], exact: bool
) -> Bar:
    """`tones` has every outcome, mildest first."""
    shares: list[Share] = []
    for outcome, tone in tones.items():
        if chance := chances.get(outcome):
            share: Share = {"outcome": outcome, "chance": float(chance), "tone": tone}
            shares.append({**share, "fraction": str(chance)} if exact else share)
    return {"label": label, "side": side, "shares": shares}
