"""Area, depth and switching of the stock and the changed cores. For development only."""
