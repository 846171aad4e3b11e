// What sbox does to the register file: the round constant and the S-box on s0..s9.
// Each lane is two consecutive registers. The low half of the constant goes into the first
// register of lane 2, and the high half into the second.
module ise_sbox (
    input logic       sbox_i,
    input logic [7:0] constant_i,

    // Register i is bits [32*i +: 32].
    input  logic [1023:0] registers_i,
    output logic [1023:0] registers_o,
    output logic [  31:0] write_enable_o
);
  localparam logic [31:0] StateRegisters = 32'h03fc_0300;  // x8, x9 and x18..x25

  logic [319:0] state, substituted;

  assign state = {registers_i[32*18+:256], registers_i[32*8+:64]};

  ascon_sbox sbox (
      .rows_i(state ^ {156'b0, constant_i[7:4], 28'b0, constant_i[3:0], 128'b0}),
      .rows_o(substituted)
  );

  assign registers_o = {192'b0, substituted[64+:256], 256'b0, substituted[0+:64], 256'b0};
  assign write_enable_o = sbox_i ? StateRegisters : '0;

  logic unused_registers;
  assign unused_registers = ^{registers_i[32*26+:192], registers_i[32*10+:256], registers_i[0+:256]};
endmodule
