/* Generated from src/library/seams/params.h. Do not edit. */
/* The unit's header has defined these. */
