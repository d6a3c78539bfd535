"""What many games show: the lab's studies, reviews, and the conformance suite."""
