// The asconp instruction, beside the decode stage of an in-order core.
//
// The instruction retires as it leaves decode. Its rounds then run on the register file while the
// core goes on, and anything that names a state register waits in decode until they are over. An
// interrupt or trap handler waits in the same way, so no program can see a half-done permutation.
module asconp_unit #(
    parameter int RoundsPerCycle = 1
) (
    input logic clk_i,
    input logic rst_ni,

    // The instruction in decode.
    input  logic [31:0] instr_i,
    input  logic        instr_valid_i,
    input  logic        reads_rs1_i,
    input  logic        reads_rs2_i,
    input  logic        leaves_decode_i,  // in this cycle, neither flushed nor interrupted
    output logic        is_asconp_o,
    output logic        stall_o,

    // Loads that will not have written their register by the end of this cycle.
    input logic       load_in_execute_i,
    input logic [4:0] load_rd_i,
    input logic       load_is_late_i,

    // The register file: register i is bits [32*i +: 32].
    input  logic [1023:0] registers_i,
    output logic [1023:0] registers_o,
    output logic [  31:0] write_enable_o
);
  localparam logic [31:0] StateRegisters = 32'hf003_f000;  // x12..x17 and x28..x31
  localparam logic [3:0] Step = 4'(RoundsPerCycle);

  logic [3:0] rounds_left_q;
  logic [7:0] constant_q;
  logic swapped_q, busy, busy_next_cycle, writes_rd, names_state, load_pending;
  logic [ascon_encodings::ASCONP_ROUNDS_BITS-1:0] rounds_field;
  logic [319:0] next_state;

  assign is_asconp_o = instr_i[6:0] == ascon_encodings::ASCONP_OPCODE &&
                       instr_i[14:12] == ascon_encodings::ASCONP_FUNCT3;
  assign rounds_field = instr_i[ascon_encodings::ASCONP_ROUNDS_LSB+:ascon_encodings::ASCONP_ROUNDS_BITS];

  assign busy = rounds_left_q != 0;
  assign busy_next_cycle = rounds_left_q > Step;
  assign writes_rd = instr_i[5:2] != 4'b1000;  // all but stores and branches
  assign names_state = (reads_rs1_i && StateRegisters[instr_i[19:15]]) ||
                       (reads_rs2_i && StateRegisters[instr_i[24:20]]) ||
                       (writes_rd && StateRegisters[instr_i[11:7]]);
  assign load_pending = (load_in_execute_i && StateRegisters[load_rd_i]) || load_is_late_i;
  assign stall_o = instr_valid_i && (is_asconp_o ? busy_next_cycle || load_pending
                                                 : busy && names_state);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      rounds_left_q <= '0;
      constant_q <= '0;
      swapped_q <= 1'b0;
    end else if (is_asconp_o && leaves_decode_i) begin
      rounds_left_q <= ascon_encodings::ASCONP_ROUND_COUNTS[4*rounds_field+:4];
      constant_q <= instr_i[ascon_encodings::ASCONP_CONSTANT_LSB+:8];
      swapped_q <= instr_i[ascon_encodings::ASCONP_SWAPPED_LSB];
    end else if (busy) begin
      rounds_left_q <= busy_next_cycle ? rounds_left_q - Step : '0;
      constant_q <= constant_q - 8'(15 * RoundsPerCycle);
    end
  end

  asconp_rounds #(
      .RoundsPerCycle(RoundsPerCycle)
  ) rounds (
      .state_i({registers_i[32*28+:128], registers_i[32*12+:192]}),
      .constant_i(constant_q),
      .rounds_left_i(rounds_left_q),
      .swapped_i(swapped_q),
      .state_o(next_state)
  );

  assign registers_o = {next_state[192+:128], 320'b0, next_state[0+:192], 384'b0};
  assign write_enable_o = busy ? StateRegisters : '0;

  logic unused_registers;
  assign unused_registers = ^{registers_i[32*18+:320], registers_i[0+:384]};
endmodule
