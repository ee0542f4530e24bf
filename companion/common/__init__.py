"""What every layer needs: errors, words, and the files that people hand over."""
