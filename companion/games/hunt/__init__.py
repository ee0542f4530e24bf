"""Hunt for the Ring."""
