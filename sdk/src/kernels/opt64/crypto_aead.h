/* Generated from src/library/seams/crypto_aead.h. Do not edit. */
#include "../../core/entry_points.h"
