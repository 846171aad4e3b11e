"""Boards: finding them, flashing them through OpenOCD, and talking to them."""
