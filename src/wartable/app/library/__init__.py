"""The documents that a user keeps, and what the builder's page is told of them."""
