"""Getting back what a damaged database held: from its own pages, then from snapshots."""
