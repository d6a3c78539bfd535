"""The game master's layer, for any ruleset that has a `Mastering` part."""
