"""Where games meet hardware."""
