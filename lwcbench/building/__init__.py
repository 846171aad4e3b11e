"""From an implementation's sources to a firmware image, and what can be read from one."""
