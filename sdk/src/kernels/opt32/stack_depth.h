/* Generated from src/ascon/stack_depth.h. Do not edit. */
#ifndef STACK_DEPTH
#define STACK_DEPTH 512
#endif
