"""Pieces that are laid on the reader in place of being typed."""
