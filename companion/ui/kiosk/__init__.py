"""Store mode's screens: the visitor's, and the staff's."""
