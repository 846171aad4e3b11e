"""Regenerates the text of an official KAT file on a target."""

from dataclasses import replace

from lwcbench.operations import Operation
from lwcbench.target import Call, Function

MAX_AEAD_LENGTH = 32
MAX_CXOF_LENGTH = 32
MAX_HASH_LENGTH = 1024


def generate_kat(operation, target, first_byte, wanted=lambda *lengths: True):
    """`first_byte` maps the name of an input to the value that it counts up from, if not 0.

    `wanted` chooses records by their lengths.
    """

    def counting(name, length):
        return bytes((first_byte.get(name, 0) + i) % 256 for i in range(length))

    records = {
        Operation.AEAD: _aead_records,
        Operation.HASH: _hash_records,
        Operation.CXOF: _cxof_records,
    }[operation]
    return "".join(
        f"Count = {count}\n"
        + "".join(f"{name} = {value.hex().upper()}\n" for name, value in fields.items())
        + "\n"
        for count, fields in enumerate(records(target, counting, wanted), start=1)
    )


def _aead_records(target, counting, wanted):
    info = target.info
    inputs = {
        "Key": counting("Key", info.key_bytes),
        "Nonce": counting("Nonce", info.nonce_bytes),
        "PT": counting("PT", MAX_AEAD_LENGTH),
        "AD": counting("AD", MAX_AEAD_LENGTH),
    }
    room = MAX_AEAD_LENGTH + info.tag_bytes
    key, nonce, pt, ad, ct, recovered = target.allocate(*map(len, inputs.values()), room, room)
    for offset, data in zip((key, nonce, pt, ad), inputs.values(), strict=True):
        target.write(offset, data)

    queued = []
    for pt_length in range(MAX_AEAD_LENGTH + 1):
        for ad_length in range(MAX_AEAD_LENGTH + 1):
            if not wanted(pt_length, ad_length):
                continue
            ct_length = pt_length + info.tag_bytes
            encrypt = Call(Function.ENCRYPT, ct, pt, pt_length, ad, ad_length, None, nonce, key)
            decrypt = replace(
                encrypt, function=Function.DECRYPT, out=recovered, input=ct, input_length=ct_length
            )
            target.fill(recovered, room, 0xFF)
            replies = (
                target.call(encrypt),
                target.read(ct, ct_length),
                target.call(decrypt),
                target.read(recovered, pt_length),
            )
            fields = inputs | {"PT": inputs["PT"][:pt_length], "AD": inputs["AD"][:ad_length]}
            queued.append((fields, replies))

    for fields, replies in queued:
        encrypted, ciphertext, decrypted, plaintext = (reply.get() for reply in replies)
        assert (encrypted.status, encrypted.out_length) == (0, len(ciphertext))
        assert (decrypted.status, decrypted.out_length) == (0, len(plaintext))
        assert plaintext == fields["PT"]
        yield fields | {"CT": ciphertext}


def _hash_records(target, counting, wanted):
    message = counting("Msg", MAX_HASH_LENGTH)
    offset, digest = target.allocate(len(message), target.info.tag_bytes)
    target.write(offset, message)
    queued = [
        (
            length,
            target.call(Call(Function.HASH, digest, offset, length)),
            target.read(digest, target.info.tag_bytes),
        )
        for length in range(MAX_HASH_LENGTH + 1)
        if wanted(length)
    ]
    for length, outcome, result in queued:
        assert outcome.get().status == 0
        yield {"Msg": message[:length], "MD": result.get()}


def _cxof_records(target, counting, wanted):
    message, string = counting("Msg", MAX_CXOF_LENGTH), counting("Z", MAX_CXOF_LENGTH)
    out_length = target.info.tag_bytes
    msg, z, md = target.allocate(len(message), len(string), out_length)
    target.write(msg, message)
    target.write(z, string)
    queued = [
        (
            {"Msg": message[:length], "Z": string[:z_length]},
            target.call(Call(Function.CXOF, md, msg, length, z, z_length, out_length=out_length)),
            target.read(md, out_length),
        )
        for length in range(MAX_CXOF_LENGTH + 1)
        for z_length in range(MAX_CXOF_LENGTH + 1)
        if wanted(length, z_length)
    ]
    for fields, outcome, result in queued:
        assert outcome.get().status == 0
        yield fields | {"MD": result.get()}
