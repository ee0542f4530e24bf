"""Lights, buttons and readers behind ports. Knows no game."""
