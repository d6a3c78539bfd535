"""Tales in play."""
