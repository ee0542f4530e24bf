"""The game played by a script: its demo and its lesson."""
