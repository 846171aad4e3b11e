"""The framed protocol between the driver and a running image."""
