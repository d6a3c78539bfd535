"""Plays a study's games in this process, in a pool of them or on a cluster."""
