"""What screens are made of: pages of marks and controls, and the stage that shows them."""
