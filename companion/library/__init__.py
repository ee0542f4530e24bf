"""What users bring from files, and the app keeps: cards, decks and boards."""
