"""A combat, as a state machine that knows the board only through `questions`."""
