"""What a study leaves behind: its report, its rows and the folder that holds them."""
