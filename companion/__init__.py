"""Ringtable: the rules, the screens and the command line."""
