"""One file per architecture, and an emulator that is set up from it."""
