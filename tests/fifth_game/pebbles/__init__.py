"""Pebbles: take one or two, and whoever takes the last one wins."""
