"""The hub's firmware. MicroPython has no `typing`, `enum` or `dataclasses`, so nor has this."""
