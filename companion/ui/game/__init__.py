"""What a game's screens and lessons are built from. None of it reaches a referee."""
