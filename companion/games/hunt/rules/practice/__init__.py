"""The practice cards. They are invented here, and are not the published ones."""
