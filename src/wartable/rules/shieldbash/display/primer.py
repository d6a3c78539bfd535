"""What a newcomer is told before the first move."""

from wartable.sdk.display.primer import how_to_play

PRIMER = how_to_play(
    "Each action costs a Surge. You get 3, 4 or 5 a turn and are not told how many, so do what"
    " matters first. A fighter may take two, and fight only once.",
    "Move into contact, then Attack: three dice at or under your Skill hit, and your Might is"
    " rolled against his Toughness. Each friend on the same enemy helps.",
    "A good blow leaves him Discombobulated, and a second puts him out. Felling enemies earns"
    " Froth, which pays for a Charge or mends a near miss.",
)
