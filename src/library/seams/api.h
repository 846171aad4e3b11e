/* The unit's header has defined these. */
