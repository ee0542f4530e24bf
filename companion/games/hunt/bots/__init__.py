"""Opponents for Hunt for the Ring, on a complete board."""
