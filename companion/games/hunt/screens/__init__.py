"""The screens of Hunt for the Ring."""
