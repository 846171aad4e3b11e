"""What the library's self-tests expect: each `ref`'s last 16 bytes for core/self_test.h's input."""

SELF_TEST_ANSWERS = {
    "ascon128v12": "1096c69b7aaf93285ac59d8c810f0fad",
    "ascon128av12": "3e5845332b3d95fd8b62f29399dcef08",
    "isapa128av20": "4cd166451af3f7107d9dc5d2ec749985",
    "asconhashv12": "ecb1bd39c8659b34a985a60a08b37171",
    "ascon80pqv12": "ac02a9163313d3955778e1b7d91ad6ee",
    "isapa128v20": "0a7872e28d8620e53428626c59f28d68",
    "asconhashav12": "4f10369a341938178e6ade734a1b1358",
    "asconxofv12": "bd9d34b7a170d2a6a5a1295ab82524f9",
    "asconxofav12": "8c3416b613f97e1065e947ce53557c22",
    "asconaead128": "eb09daa2a7c105f6c9b419f1effb52ce",
    "asconhash256": "e66d1b9654aec04bef0012ad9d0b382d",
    "asconxof128": "89a4bc340415a609d28a226bcafed459",
    "asconcxof128": "9f6ed4fd2f5e9201730899cbb248ae34",
    "asconmacv13": "70ba308a65b4003183b7b3dfd6513b6f",
    "asconprfv13": "19bdcd31e0f249a725476ff33f9b3c8d",
    "asconprfsv13": "aa707c2f7b02f542db724b4e588ff577",
}
