"""What the Ring-bearer alone sees."""
