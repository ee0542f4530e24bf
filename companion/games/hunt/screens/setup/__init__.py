"""Before a game: boards, and what is remembered of the real box."""
