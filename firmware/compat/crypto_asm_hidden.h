/* How SUPERCOP's assembly hides a symbol. Every image is ELF. */
#define ASM_HIDDEN .hidden
