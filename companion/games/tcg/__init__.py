"""The Trading Card Game: the turn, the twilight pool and the arithmetic of the cards in play."""
