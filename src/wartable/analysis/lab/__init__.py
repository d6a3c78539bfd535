"""Many games at once, for any ruleset: batches for designers and checks for rule writers."""
