/* Generated from src/library/seams/crypto_hash.h. Do not edit. */
#include "../../core/entry_points.h"
