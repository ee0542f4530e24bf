"""The game played by a script: its demo, its lessons and its best moment."""
