"""Store mode, less its screens: what staff set, what is counted, and the system around it."""
