"""The practice cards on screen: their faces, a hand of them, and their targets."""
