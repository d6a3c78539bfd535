"""All that a game of pieces on hexes needs besides its rules, made from what it declares."""
