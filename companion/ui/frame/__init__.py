"""What stands around a game's page: its bar, its curtain and its guide. It holds the referee."""
