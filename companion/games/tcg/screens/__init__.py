"""The screens of the Trading Card Game."""
