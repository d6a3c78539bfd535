"""What a newcomer is told before the first move."""

from wartable.sdk.display.primer import how_to_play

PRIMER = how_to_play(
    "In each Round everyone has one Turn, the fast first. That is two Instant Actions, such as a"
    " move and an attack, or one that takes the whole Turn.",
    "The dashed arrows are the Overview: what the enemies mean to do. Step out of a marked area"
    " before the blow falls.",
    "An attack hits if two dice and its bonus reach the target's Defence. At 0 Health a"
    " character falls, so gang up on one foe at a time.",
)
