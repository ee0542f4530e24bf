"""The protocol that every game follows. It names no game, and saves nothing."""
