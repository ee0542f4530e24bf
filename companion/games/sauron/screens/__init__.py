"""The screens of the Sauron expansion."""
