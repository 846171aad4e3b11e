/* Generated from codegen/encodings.py. Do not edit. */
/* verilator lint_off UNUSEDPARAM */
package ascon_encodings;
  localparam logic [6:0] ASCONP_OPCODE = 7'hb;
  localparam logic [2:0] ASCONP_FUNCT3 = 3'h3;
  localparam int ASCONP_CONSTANT_LSB = 20;
  localparam int ASCONP_CONSTANT_BITS = 8;
  localparam int ASCONP_ROUNDS_LSB = 28;
  localparam int ASCONP_ROUNDS_BITS = 3;
  localparam int ASCONP_SWAPPED_LSB = 31;
  localparam int ASCONP_SWAPPED_BITS = 1;
  localparam logic [6:0] XORROT_OPCODE = 7'h2b;
  localparam logic [2:0] XORROT_FUNCT3 = 3'h4;
  localparam int XORROT_AMOUNT_LSB = 25;
  localparam int XORROT_AMOUNT_BITS = 5;
  localparam logic [6:0] SBOX_OPCODE = 7'h2b;
  localparam logic [2:0] SBOX_FUNCT3 = 3'h6;
  localparam int SBOX_CONSTANT_LSB = 20;
  localparam int SBOX_CONSTANT_BITS = 8;
  localparam logic [31:0] ASCONP_ROUND_COUNTS = 32'hc8654321;
endpackage
/* verilator lint_on UNUSEDPARAM */
