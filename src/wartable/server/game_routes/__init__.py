"""Routes that a game's guests may call too. Each checks its own caller."""
