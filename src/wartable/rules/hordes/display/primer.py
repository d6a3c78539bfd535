"""What a newcomer is told before the first move."""

from wartable.sdk.display.primer import how_to_play

PRIMER = how_to_play(
    "Each base is an element, worth some AP. Your turn is a Bound: a die gives you PIPs, and"
    " most moves cost one.",
    "A whole line moves for one PIP, so keep yours together: pick an element, then “Whole group”.",
    "Move into an enemy to fight it. Each side adds a die to its Factors: the lower total"
    " usually falls back, and at half or less is destroyed.",
    "An element is weaker when Overlapped, and dies if it must Recoil with an enemy on its"
    " flank. Guard your General.",
)
