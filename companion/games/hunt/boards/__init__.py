"""Board files: reading them, checking them, and laying their maps out."""
