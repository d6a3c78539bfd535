"""A Tale as a document."""
