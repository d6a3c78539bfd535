"""What the judge measures of each warband. `tools/fit_judge.py` writes the weights.

Points are counted as a share of a warband's at the start.
"""

from __future__ import annotations

from typing import Final

from wartable.kernel.weighted_terms import Terms

TERMS: Final = Terms()

_SURVIVAL: Final = ("keeps your fighters on their feet", "stands to fell an enemy")
_NERVE: Final = ("gets a fighter back into the fight", "stands to leave an enemy reeling")
_FROTH: Final = ("builds your Froth", "drains their Froth")
_AIM: Final = ("brings your Objective nearer", "keeps them from their Objective")
_THREAT: Final = ("sets up an attack", "blunts their next attack")
_GROUND: Final = ("takes better ground", "puts them on worse ground")
_ROOM: Final = ("gives your fighters room", "crowds them together")

SHARE: Final = TERMS.add("share of the points left", 2.805, _SURVIVAL)
POWER: Final = TERMS.add("power against these enemies", 1.416, _SURVIVAL)
SHAKEN: Final = TERMS.add("shaken", -0.779, _NERVE)
DAZED: Final = TERMS.add("Discombobulated but not shaken", -0.975, _NERVE)
WOUNDED: Final = TERMS.add("wounded", -0.721, ("avoids a wound", "stands to wound an enemy"))
FROTH: Final = TERMS.add("Froth", 0.457, _FROTH)
FIRST_FROTH: Final = TERMS.add("the first two Froth", 0.378, _FROTH)
SURGES: Final = TERMS.add("Surges left", 0.274, ("saves Surges", "wastes their Surges"))

ROUT: Final = TERMS.add("way to a rout", 0.717, ("stands to fell an enemy", "holds off a rout"))
ROUT_NEAR: Final = TERMS.add(
    "way to a rout, cubed", 0.765, ("presses for a rout", "holds off a rout")
)
PRIMARY: Final = TERMS.add("way to another primary Objective", 0.533, _AIM)
PRIMARY_ERRAND: Final = TERMS.add("nearness to a primary errand", 1.258, _AIM)
PRIMARY_HELD: Final = TERMS.add("holding a primary zone", 1.429, _AIM)
SECONDARY: Final = TERMS.add("secondary Objectives", 0.108, _AIM)
SECONDARY_HELD: Final = TERMS.add("holding a secondary zone", 0.109, _AIM)
LATE_LEAD: Final = TERMS.add("ahead if time ran out, late on", 1.304, _AIM)
HOLDOUT: Final = TERMS.add("needs only to hold out", 0.917, _AIM)

BLOWS: Final = TERMS.add("blows to hand", 2.302, _THREAT)
REACHES: Final = TERMS.add("blows a move away", 0.116, _THREAT)
CHARGES: Final = TERMS.add("blows a Charge away", 0.422, _THREAT)
SHOTS: Final = TERMS.add("shots", 0.251, _THREAT)
LATER_BLOWS: Final = TERMS.add("blows to hand, after the enemy's turn", 0.495, _THREAT)
LATER_THREATS: Final = TERMS.add("other attacks, after the enemy's turn", 0.202, _THREAT)
DECISIVE: Final = TERMS.add("attacks, near a rout", 2.841, _THREAT)

GUARDED: Final = TERMS.add("On Guard near an enemy", 0.291, ("puts up a guard", "breaks a guard"))
AIMING: Final = TERMS.add("shots prepared", 0.502, ("readies a shot", "spoils a readied shot"))
WALLED: Final = TERMS.add("in a Shieldwall", 0.182, ("forms a Shieldwall", "breaks a Shieldwall"))
PINNED: Final = TERMS.add("shooters Engaged", -0.989, ("frees a shooter", "ties down a shooter"))
HIGH: Final = TERMS.add("on high ground", 0.349, _GROUND)
MIRED: Final = TERMS.add("entangled or in water", -0.306, _GROUND)
STRAGGLING: Final = TERMS.add(
    "far from the enemy", -0.148, ("brings a fighter up", "draws them off")
)
SPREAD: Final = TERMS.add("far from a friend", 0.505, _ROOM)
