"""The owner's boards, as they are kept."""
