"""The map: in play, in the replay and as a picture."""
