"""The practice board's own cards. They are invented here, and are not the published ones."""
