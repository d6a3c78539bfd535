"""All that a ruleset is written with."""
