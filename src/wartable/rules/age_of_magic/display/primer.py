"""What a newcomer is told before the first move."""

from wartable.sdk.display.primer import how_to_play

PRIMER = how_to_play(
    "Each turn a character rolls for AP, which pay for its attacks and for its Reactions too."
    " Keep 2 or 3 to defend with when you end your Phase.",
    "Most weapons reach only the hexes in front, and a blow from behind is harder to stop. Pick"
    " an action to light the hexes that it reaches.",
    "For each roll you choose how many Dice to risk. Take few when you are ahead and many when"
    " you are behind: the buttons show the chance.",
    "One good wound can end a fight, and a hit lets you strike again at once, as a Follow-on.",
)
