"""The databases, with their repair, snapshots and backups."""
