"""A model of the Ascon permutation, for the constants that are computed in advance."""

FULL_ROUNDS = 12
ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))
LANE_MASK = (1 << 64) - 1


def _rotate_right(lane: int, amount: int) -> int:
    return (lane >> amount | lane << (64 - amount)) & LANE_MASK


def permute(state: list[int], rounds: int = 12) -> list[int]:
    """Apply the last rounds of the twelve to five 64-bit lanes."""
    for index in range(12 - rounds, 12):
        x0, x1, x2, x3, x4 = state
        x2 ^= (15 - index) << 4 | index
        mixed = [x0 ^ x4, x1, x2 ^ x1, x3, x4 ^ x3]
        x0, x1, x2, x3, x4 = (
            mixed[i] ^ (~mixed[(i + 1) % 5] & mixed[(i + 2) % 5]) for i in range(5)
        )
        substituted = (x0 ^ x4, x1 ^ x0, x2 ^ LANE_MASK, x3 ^ x2, x4)
        state = [
            lane ^ _rotate_right(lane, first) ^ _rotate_right(lane, second)
            for lane, (first, second) in zip(substituted, ROTATIONS, strict=True)
        ]
    return state
