"""What the rules mark on the table for previews. Each is marked with the figure that it befalls."""

from __future__ import annotations

from typing import Final

MISSED: Final = "missed"
# With its place in WOUNDS, in PAINS and in KNOCKS.
WOUND: Final = "wound"
PAIN: Final = "pain"
KNOCK: Final = "knock"
# Thrown, pulled down or ridden down.
FLOORED: Final = "floored"
DROPPED_PRONE: Final = "dropped prone"
# With no figure. Any blow in reply is still to come.
BLOW_OVER: Final = "blow over"

# A roll to steer or to cast.
SUCCEEDED: Final = "succeeded"
FAILED: Final = "failed"

TRAMPLED: Final = "trampled"
PULLED_UP: Final = "pulled up"

# By an enchantment that has worked, with its Power.
TOUCHED: Final = "touched"
# With no figure, once all who are touched have been marked.
CAST: Final = "cast"
# The rolls that follow are for this figure.
STRUCK: Final = "struck"
