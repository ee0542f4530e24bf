"""The Confrontation: two sides of nine hidden pieces, between the Shire and Mordor."""
