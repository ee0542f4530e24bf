"""The Sauron expansion of the co-operative Lord of the Rings."""
