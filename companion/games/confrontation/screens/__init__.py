"""The screens of The Confrontation."""
