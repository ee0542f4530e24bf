"""What the table can do, with labels and icons, from its view alone."""
