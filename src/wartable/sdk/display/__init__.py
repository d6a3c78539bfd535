"""What any ruleset's presenter needs: marks for the board, and bars of odds."""
