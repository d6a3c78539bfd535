"""Beacon, a game of our own invention: hold the hill long enough to light the fire."""
