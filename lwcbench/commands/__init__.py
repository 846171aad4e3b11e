"""A module per command. apps.py gives them their names."""
