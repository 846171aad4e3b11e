/* Generated from src/common/object_markings.inc. Do not edit. */
/* What an ELF object must say of itself. The linker takes a protection from the whole program if a
 * single object lacks its mark, even an empty object. */

#if defined(__ELF__) && defined(__linux__)
    .section .note.GNU-stack, "", %progbits
#endif

#if defined(__CET__) /* indirect branch tracking, and the shadow stack */
#define PROTECTION_PROPERTY 0xc0000002
#define PROTECTIONS __CET__
#elif defined(__aarch64__)
#define PROTECTION_PROPERTY 0xc0000000
#define PROTECTIONS .Lprotections
    .set .Lprotections, 0
#ifdef __ARM_FEATURE_BTI_DEFAULT
    .set .Lprotections, .Lprotections | 1
#endif
#ifdef __ARM_FEATURE_PAC_DEFAULT
    .set .Lprotections, .Lprotections | 2
#endif
#ifdef __ARM_FEATURE_GCS_DEFAULT
    .set .Lprotections, .Lprotections | 4
#endif
#elif defined(__ELF__) && defined(__ARM_FEATURE_BTI_DEFAULT)
    .eabi_attribute 74, 1               /* Tag_BTI_use */
#endif

#if defined(__ELF__) && defined(PROTECTIONS)
    .if PROTECTIONS
    .section .note.gnu.property, "a", %note
    .balign __SIZEOF_POINTER__
    .long   4, 8 + __SIZEOF_POINTER__, 5 /* the sizes of name and property; NT_GNU_PROPERTY_TYPE_0 */
    .asciz  "GNU"
    .long   PROTECTION_PROPERTY, 4, PROTECTIONS
    .balign __SIZEOF_POINTER__
    .endif
#endif
