"""The checks that every ruleset must pass."""
