"""The inputs of each batch of traces, and the calls that make them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lwcbench.leakage.settings import Settings
from lwcbench.leakage.welch import FIXED_INPUTS, RANDOM
from lwcbench.operations import Function
from lwcbench.wire.target import BUFFER_ALIGNMENT, Call, Info, Outcome, Target

# Every fixed group is compared with the random one, so that one is the largest.
GROUP_CYCLE = (RANDOM, *range(FIXED_INPUTS), RANDOM)
Bytes = NDArray[np.uint8]


class Batch(NamedTuple):
    groups: Bytes
    keys: Bytes
    messages: Bytes
    """Empty for decryptions."""
    mask_seed: int


class Experiment:
    """Key and message are secret. Nonce, associated data and ciphertext are the same in all groups.

    The ciphertext is a forgery under every key, so that the verdict is the same too.
    """

    def __init__(self, function: Function, info: Info, settings: Settings) -> None:
        self.function, self.settings, self._info = function, settings, info
        rng = np.random.default_rng([settings.seed])
        self._secret_bytes = info.key_bytes + (0 if function.checks else settings.message_bytes)
        self.nonce, self.ad = rng.bytes(info.nonce_bytes), rng.bytes(settings.ad_bytes)
        self.forgery = rng.bytes(settings.message_bytes + info.tag_bytes)
        self._fixed = rng.integers(256, size=(FIXED_INPUTS, self._secret_bytes), dtype=np.uint8)

    def batch(self, run: int, traces: range) -> Batch:
        rng = np.random.default_rng([self.settings.seed, run + 1, traces.start])
        groups = rng.permutation(np.take(GROUP_CYCLE, traces, mode="wrap")).astype(np.uint8)
        secrets = rng.integers(256, size=(len(traces), self._secret_bytes), dtype=np.uint8)
        if not self.settings.all_random:
            secrets[groups != RANDOM] = self._fixed[groups[groups != RANDOM]]
        keys, messages = np.hsplit(secrets, [self._info.key_bytes])
        return Batch(groups, keys, messages, int(rng.integers(1 << 63)))

    def run(self, target: Target, batch: Batch) -> Outcome:
        target.seed_randomness(batch.mask_seed, zeros=self.settings.masks_off)
        texts = [self.forgery] if self.function.checks else list(map(bytes, batch.messages))
        return self.call(target, self.function, list(map(bytes, batch.keys)), texts)[0]

    def call(
        self, target: Target, function: Function, keys: Sequence[bytes], texts: Sequence[bytes]
    ) -> tuple[Outcome, bytes]:
        """A call for each key. Returns the outcome and the output of the last."""
        inputs = (_spaced(texts), self.ad, bytes(self._info.nsec_bytes), self.nonce, _spaced(keys))
        length, count = len(texts[0]), len(keys)
        out, *places = target.allocate(max(count, len(self.forgery)), *map(len, inputs))
        for place, data in zip(places, inputs, strict=True):
            target.write(place, data)
        text, ad, nsec, nonce, key = places
        call = Call(function, out, text, length, ad, len(self.ad), nsec, nonce, key, count)
        outcome = target.call(call).get()
        return outcome, target.read(out, min(outcome.out_length, len(self.forgery))).get()


def _spaced(strings: Sequence[bytes]) -> bytes:
    """All aligned alike, so that all calls take one path."""
    return b"".join(each + bytes(-len(each) % BUFFER_ALIGNMENT) for each in strings)
