"""Reading, checking and writing the profiles, forces and scenarios that users bring."""
