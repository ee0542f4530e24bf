"""A map made of a photo and its locations alone, whose links are learnt in use."""
