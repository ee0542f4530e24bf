"""Entering a board by touch, and looking after the boards."""
