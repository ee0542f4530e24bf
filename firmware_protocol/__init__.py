"""Byte codecs without I/O, shared by the host and the hub."""
