// The xorrot and sbox instructions, round the decode-and-execute stage of Ibex.
//
// The core's decoder is shown xori or ori in their place, so it treats them as the one-cycle
// instructions that they are, and this unit replaces the result.
module ise_unit (
    input  logic [31:0] instr_i,
    output logic [31:0] instr_o,   // for the decoder
    input  logic        writes_i,  // the decoder's instruction takes effect in this cycle

    input  logic [31:0] rs1_i,
    input  logic [31:0] rs2_i,
    input  logic [31:0] result_i,
    output logic [31:0] result_o,

    output logic       sbox_o,
    output logic [7:0] constant_o
);
  localparam logic [6:0] OpcodeImmediate = 7'h13;

  logic is_xorrot, is_sbox;
  logic [4:0] amount;
  logic [31:0] by_24, by_6, rotated;

  assign is_xorrot = instr_i[6:0] == ascon_encodings::XORROT_OPCODE &&
                     instr_i[14:12] == ascon_encodings::XORROT_FUNCT3 && instr_i[31:30] == 0;
  assign is_sbox = instr_i[6:0] == ascon_encodings::SBOX_OPCODE &&
                   instr_i[14:12] == ascon_encodings::SBOX_FUNCT3 && instr_i[11:7] == 0;
  assign instr_o = {instr_i[31:7], is_xorrot || is_sbox ? OpcodeImmediate : instr_i[6:0]};

  function automatic logic [31:0] rotate_right(input logic [31:0] x, input int by);
    rotate_right = (x >> by) | (x << (32 - by));
  endfunction

  // A four-way choice fills a six-input LUT, so the rotator has two of those and one two-way.
  function automatic logic [31:0] rotate_steps(input logic [31:0] x, input logic [1:0] steps,
                                               input int step);
    rotate_steps = steps[1] ? (steps[0] ? rotate_right(x, 3 * step) : rotate_right(x, 2 * step))
                            : (steps[0] ? rotate_right(x, step) : x);
  endfunction

  assign amount = instr_i[ascon_encodings::XORROT_AMOUNT_LSB+:ascon_encodings::XORROT_AMOUNT_BITS];
  assign by_24 = rotate_steps(rs2_i, amount[4:3], 8);
  assign by_6 = rotate_steps(by_24, amount[2:1], 2);
  assign rotated = amount[0] ? rotate_right(by_6, 1) : by_6;
  assign result_o = is_xorrot ? rs1_i ^ rotated : result_i;

  assign sbox_o = is_sbox && writes_i;
  assign constant_o = instr_i[ascon_encodings::SBOX_CONSTANT_LSB+:ascon_encodings::SBOX_CONSTANT_BITS];
endmodule
