"""Routes for the owner alone. The app puts that check on every module here."""
