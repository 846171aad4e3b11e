/* Generated from src/ascon/rv32e/aead_frame.inc. Do not edit. */
/* The words of the frame that hold an AEAD's arguments. */

#define OUTPUT MODE_WORDS
#define MESSAGE (MODE_WORDS + 4)
#define MESSAGE_LENGTH (MODE_WORDS + 8)
#define AD (MODE_WORDS + 12)
#define AD_LENGTH (MODE_WORDS + 16)
#define TAG (MODE_WORDS + 20)
#define IS_DECRYPTION (MODE_WORDS + 24) /* all ones, or 0 */
#define LENGTH_POINTER (MODE_WORDS + 28)
#define AEAD_WORDS_END (MODE_WORDS + 32)
