"""What can be worked out from a seat's events. None of it reads the state."""
