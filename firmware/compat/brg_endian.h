/* SUPERCOP has a header of this name for all directories. Every platform is little-endian. */
#define IS_LITTLE_ENDIAN 1234
#define IS_BIG_ENDIAN 4321
#define PLATFORM_BYTE_ORDER IS_LITTLE_ENDIAN
