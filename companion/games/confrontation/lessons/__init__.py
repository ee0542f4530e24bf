"""The game played by a script: its demo, its showcase and its lessons."""
