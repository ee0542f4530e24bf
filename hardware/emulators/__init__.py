"""Readers that are not there, and speak the real bytes."""
