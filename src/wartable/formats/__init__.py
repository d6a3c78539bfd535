"""Records and users' files: from bytes to checked documents, and back."""
