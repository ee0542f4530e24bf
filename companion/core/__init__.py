"""What every game shares: the protocol, the match and the saves."""
