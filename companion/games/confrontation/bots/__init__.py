"""Opponents for The Confrontation."""
