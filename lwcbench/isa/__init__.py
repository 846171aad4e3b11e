"""One description per instruction set and calling convention."""
