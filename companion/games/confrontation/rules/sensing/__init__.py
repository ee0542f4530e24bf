"""Following the real pieces, on a board that senses them."""
