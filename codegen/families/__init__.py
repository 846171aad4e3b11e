"""A module per folder of `src/`, with its PRIMITIVES and BACKENDS. The catalogue lists them."""
