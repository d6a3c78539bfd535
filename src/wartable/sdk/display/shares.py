"""A chance or a rate in words."""


def percent(share: float) -> str:
    """Never rounds the possible down to nothing, or the uncertain up to a certainty."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"
