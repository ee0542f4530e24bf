"""One display's stack of screens and its input, and what displays share."""
