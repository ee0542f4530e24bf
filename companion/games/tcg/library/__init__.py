"""The owner's cards and decks, as they are kept."""
