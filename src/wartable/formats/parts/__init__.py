"""How a ruleset describes its own kinds of document."""
