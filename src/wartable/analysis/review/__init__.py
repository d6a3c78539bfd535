"""What a finished game says in hindsight: the chances, the luck and the costliest decisions."""
