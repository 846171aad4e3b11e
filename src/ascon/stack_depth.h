#ifndef STACK_DEPTH
#define STACK_DEPTH 512
#endif
