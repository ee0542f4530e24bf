"""Translations, and the tools that keep them."""
