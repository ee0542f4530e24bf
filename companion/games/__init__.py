"""One folder for each game, found by its manifest. Nothing outside a folder names its game."""
