/* Generated from src/library/seams/api.h. Do not edit. */
/* The unit's header has defined these. */
