"""The questions that the lab answers: who wins, what if, and what is it worth."""
