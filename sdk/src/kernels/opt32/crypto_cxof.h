/* Generated from src/library/seams/crypto_cxof.h. Do not edit. */
#include "../../core/entry_points.h"
