"""What works, and the remedy for what does not: for `doctor`, and for the Status page."""
