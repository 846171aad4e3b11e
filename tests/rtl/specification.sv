// What the units must compute, written from the specifications with no logic shared with rtl/.
// Each check_ module's output `ok` must be 1 for all inputs.

module spec_sbox (
    input  logic [319:0] state_i,
    output logic [319:0] state_o
);
  // Entry x is the x-th byte from the left. Lane 0 gives the top bit of x.
  localparam logic [255:0] Table = 256'h040b1f14_1a150902_1b050812_1d03061c_1e13070e_000d1118_100c0119_160a0f17;

  for (genvar c = 0; c < 64; c++) begin : g_column
    logic [4:0] x, y;
    assign x = {state_i[c], state_i[64+c], state_i[128+c], state_i[192+c], state_i[256+c]};
    assign y = Table[{~x, 3'b0}+:5];
    assign {state_o[c], state_o[64+c], state_o[128+c], state_o[192+c], state_o[256+c]} = y;
  end
endmodule

module spec_byte_order (
    input  logic [319:0] state_i,
    input  logic         swapped_i,
    output logic [319:0] state_o
);
  logic [319:0] reversed;
  for (genvar b = 0; b < 40; b++) assign reversed[8*b+:8] = state_i[64*(b/8)+8*(7-b%8)+:8];
  assign state_o = swapped_i ? reversed : state_i;
endmodule

module spec_round (
    input  logic [319:0] state_i,
    input  logic [  7:0] constant_i,
    input  logic         swapped_i,
    output logic [319:0] state_o
);
  localparam logic [39:0] First = {8'd7, 8'd10, 8'd1, 8'd61, 8'd19};
  localparam logic [39:0] Second = {8'd41, 8'd17, 8'd6, 8'd39, 8'd28};
  logic [319:0] x, s, y;

  spec_byte_order order_in (state_i, swapped_i, x);
  spec_sbox sbox (x ^ {184'b0, constant_i, 128'b0}, s);
  for (genvar i = 0; i < 320; i++) begin : g_bit
    localparam int Lane = i / 64;
    assign y[i] = s[i] ^ s[64*Lane+(i+First[8*Lane+:8])%64] ^ s[64*Lane+(i+Second[8*Lane+:8])%64];
  end
  spec_byte_order order_out (y, swapped_i, state_o);
endmodule

module check_round (
    input logic [319:0] state,
    input logic [7:0] constant,
    input logic swapped,
    output logic ok
);
  logic [319:0] got, expected;
  ascon_round unit (state, constant, swapped, got);
  spec_round spec (state, constant, swapped, expected);
  assign ok = got == expected;
endmodule

// Given check_round, ascon_round may stand for the specification's round here.
module check_rounds #(
    parameter int N = 2
) (
    input logic [319:0] state,
    input logic [7:0] constant,
    input logic [3:0] left,
    input logic swapped,
    output logic ok
);
  logic [320*(N+1)-1:0] after;
  logic [319:0] got, got_in_order;
  logic [N:1] right;

  asconp_rounds #(N) unit (state, constant, left, swapped, got);
  spec_byte_order order_in (state, swapped, after[0+:320]);
  spec_byte_order order_out (got, swapped, got_in_order);
  for (genvar i = 0; i < N; i++) begin : g_round
    ascon_round spec (after[320*i+:320], constant - 8'(15 * i), 1'b0, after[320*(i+1)+:320]);
    assign right[i+1] = (left < N ? left : N) != i + 1 || got_in_order == after[320*(i+1)+:320];
  end
  assign ok = &right;
endmodule

// Stands in for asconp_rounds, to show which operands reach it.
module echo_rounds #(
    parameter int RoundsPerCycle = 1
) (
    input  logic [319:0] state_i,
    input  logic [  7:0] constant_i,
    input  logic [  3:0] rounds_left_i,
    input  logic         swapped_i,
    output logic [319:0] state_o
);
  assign state_o = state_i ^ {307'b0, swapped_i, rounds_left_i, constant_i};
endmodule

// Decoding, sequencing and the choice of registers. Every state is reached within 13 cycles.
module check_sequence #(
    parameter int N = 1
) (
    input logic clk,
    input logic [31:0] instr,
    input logic leaves,
    input logic [1023:0] registers,
    input logic [9:0] hazard_inputs,
    output logic ok
);
  logic [1023:0] written, expected;
  logic [31:0] enables;
  logic [11:0] immediate;
  logic [4:0] total, done;
  logic is_asconp, stall, running;
  logic [319:0] got, state, operands;

  asconp_unit #(N) unit (
      clk, 1'b1, instr, hazard_inputs[0], hazard_inputs[1], hazard_inputs[2], leaves, is_asconp,
      stall, hazard_inputs[3], hazard_inputs[8:4], hazard_inputs[9], registers, written, enables
  );

  assign running = done < total;
  always_ff @(posedge clk) begin
    if (leaves && instr[6:0] == 7'h0b && instr[14:12] == 3) begin
      immediate <= instr[31:20];
      total <= instr[30:28] == 7 ? 12 : instr[30:28] == 6 ? 8 : instr[30:28] + 1;
      done <= 0;
    end else if (running) begin
      done <= done + N;
    end
  end

  assign got = {written[1023:32*28], written[32*18-1:32*12]};
  assign state = {registers[1023:32*28], registers[32*18-1:32*12]};
  assign operands = {immediate[11], 4'(total - done), 8'(immediate[7:0] - 15 * done)};
  assign ok = running ? enables == {4'hf, 10'b0, 6'h3f, 12'b0} && got == (state ^ operands)
                      : enables == 0;
endmodule

module check_ise (
    input logic [31:0] instr, rs1, rs2, result,
    input logic writes,
    input logic [1023:0] registers,
    output logic ok
);
  logic [31:0] shown, got, enables;
  logic [1023:0] written;
  logic [319:0] state, substituted;
  logic [63:0] twice;
  logic [7:0] constant;
  logic sbox, is_xorrot, is_sbox;

  ise_unit unit (instr, shown, writes, rs1, rs2, result, got, sbox, constant);
  ise_sbox wide (sbox, constant, registers, written, enables);

  assign is_xorrot = (instr & 32'hc000_707f) == 32'h0000_402b;
  assign is_sbox = (instr & 32'h0000_7fff) == 32'h0000_602b;
  assign twice = {rs2, rs2} >> instr[29:25];
  assign state = {registers[32*26-1:32*18], registers[32*10-1:32*8]};
  spec_sbox spec (state ^ (320'(instr[23:20]) << 128) ^ (320'(instr[27:24]) << 160), substituted);

  assign ok = got == (is_xorrot ? rs1 ^ twice[31:0] : result) &&
              shown == (is_xorrot || is_sbox ? {instr[31:7], 7'h13} : instr) &&
              enables == (is_sbox && writes ? {6'b0, 8'hff, 8'b0, 2'b11, 8'b0} : 0) &&
              {written[32*26-1:32*18], written[32*10-1:32*8]} == substituted;
endmodule
