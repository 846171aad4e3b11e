/* The usual layout, with constants in ROM. The platform defines ROM, RAM and STACK_SIZE. */
REGION_ALIAS("CONSTANTS", ROM);
INCLUDE layout.ld
