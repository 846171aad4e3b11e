// Ibex with two stages, the fast multiplier and bit manipulation. A platform's `defines` change it:
//
//   IBEX_WITHOUT_BITMANIP  no bit manipulation
//   IBEX_RV32E             16 registers and no multiplier
//   IBEX_ICACHE            the instruction cache, a writeback stage and the branch target ALU
//   IBEX_ONE_HOT_READ      the register file's one-hot read ports, as in its secure configuration
//   ASCON_ISE              the ports that rtl/edits/ibex.toml adds

`ifdef IBEX_ICACHE
// The next instruction already sees what the writeback stage has yet to write.
`define CORE_REGISTER(number) \
  (core.write_enable && core.waddr == (number) ? core.wdata : core.registers.rf_reg[number])
`else
`define CORE_REGISTER(number) core.registers.rf_reg[number]
`endif
`define CORE_SPLIT_ACCESS core.cpu.load_store_unit_i.split_misaligned_access

module core #(
    parameter logic [31:0] BootAddress = 0
) (
    input  logic        clk,
    input  logic        rst_n,
    output logic        instr_req,
    output logic [31:0] instr_addr,
    input  logic        instr_rvalid,
    input  logic [31:0] instr_rdata,
    output logic        data_req,
    input  logic        data_gnt,
    output logic        data_we,
    output logic [ 3:0] data_be,
    output logic [31:0] data_addr,
    output logic [31:0] data_wdata,
    input  logic        data_rvalid,
    input  logic [31:0] data_rdata,
    input  logic        timer_irq,
    output logic        retiring,
    output logic [31:0] pc
);
  logic [4:0] raddr_a, raddr_b, waddr;
  logic [31:0] rdata_a, rdata_b, wdata;
  logic write_enable;

`ifdef ASCON_ISE
  logic sbox;
  logic [7:0] sbox_constant;
`endif

`ifdef IBEX_RV32E
  localparam bit Embedded = 1;
`else
  localparam bit Embedded = 0;
`endif

`ifdef IBEX_ICACHE
  import ibex_pkg::*;
  logic [IC_NUM_WAYS-1:0] tag_req, line_req;
  logic tag_write, line_write;
  logic [IC_INDEX_W-1:0] tag_index, line_index;
  logic [IC_TAG_SIZE-1:0] tag_wdata, tag_rdata[IC_NUM_WAYS], tags[IC_NUM_WAYS][IC_NUM_LINES];
  logic [IC_LINE_SIZE-1:0] line_wdata, line_rdata[IC_NUM_WAYS], lines[IC_NUM_WAYS][IC_NUM_LINES];

  for (genvar way = 0; way < IC_NUM_WAYS; way++) begin : cache_ram
    always_ff @(posedge clk) begin
      if (tag_req[way] && tag_write) tags[way][tag_index] <= tag_wdata;
      if (tag_req[way] && !tag_write) tag_rdata[way] <= tags[way][tag_index];
      if (line_req[way] && line_write) lines[way][line_index] <= line_wdata;
      if (line_req[way] && !line_write) line_rdata[way] <= lines[way][line_index];
    end
  end
`endif

  ibex_core #(
`ifdef IBEX_ICACHE
      .ICache(1'b1),
      .WritebackStage(1'b1),
      .BranchTargetALU(1'b1),
`endif
      .RV32E(Embedded),
      .RV32M(Embedded ? ibex_pkg::RV32MNone : ibex_pkg::RV32MFast),
`ifdef IBEX_WITHOUT_BITMANIP
      .RV32B(ibex_pkg::RV32BNone)
`else
      .RV32B(ibex_pkg::RV32BOTEarlGrey)
`endif
  ) cpu (
      .clk_i(clk),
      .rst_ni(rst_n),
      .hart_id_i('0),
      .boot_addr_i(BootAddress - 32'h80),
      .fetch_enable_i(ibex_pkg::IbexMuBiOn),

      .instr_req_o(instr_req),
      .instr_gnt_i(1'b1),
      .instr_addr_o(instr_addr),
      .instr_rvalid_i(instr_rvalid),
      .instr_rdata_i(instr_rdata),

      .data_req_o(data_req),
      .data_gnt_i(data_gnt),
      .data_we_o(data_we),
      .data_be_o(data_be),
      .data_addr_o(data_addr),
      .data_wdata_o(data_wdata),
      .data_rvalid_i(data_rvalid),
      .data_rdata_i(data_rdata),

      .rf_raddr_a_o(raddr_a),
      .rf_raddr_b_o(raddr_b),
      .rf_rdata_a_ecc_i(rdata_a),
      .rf_rdata_b_ecc_i(rdata_b),
      .rf_waddr_wb_o(waddr),
      .rf_wdata_wb_ecc_o(wdata),
      .rf_we_wb_o(write_enable),
`ifdef ASCON_ISE
      .sbox_o(sbox),
      .sbox_constant_o(sbox_constant),
`endif

      .instr_err_i(1'b0),
      .data_err_i(1'b0),
`ifdef IBEX_ICACHE
      .ic_tag_req_o(tag_req),
      .ic_tag_write_o(tag_write),
      .ic_tag_addr_o(tag_index),
      .ic_tag_wdata_o(tag_wdata),
      .ic_tag_rdata_i(tag_rdata),
      .ic_data_req_o(line_req),
      .ic_data_write_o(line_write),
      .ic_data_addr_o(line_index),
      .ic_data_wdata_o(line_wdata),
      .ic_data_rdata_i(line_rdata),
      .ic_scr_key_valid_i(1'b1),
`else
      .ic_tag_rdata_i('{default: '0}),
      .ic_data_rdata_i('{default: '0}),
      .ic_scr_key_valid_i(1'b0),
`endif
      .irq_software_i(1'b0),
      .irq_timer_i(timer_irq),
      .irq_external_i(1'b0),
      .irq_fast_i('0),
      .irq_nm_i(1'b0),
      .debug_req_i(1'b0)
  );

  ibex_register_file_ff #(
`ifdef IBEX_ONE_HOT_READ
      .RdataMuxCheck(1'b1),
`endif
      .RV32E(Embedded)
  ) registers (
      .clk_i(clk),
      .rst_ni(rst_n),
      .test_en_i(1'b0),
`ifdef ASCON_ISE
      .sbox_i(sbox),
      .sbox_constant_i(sbox_constant),
`endif
      .dummy_instr_id_i(1'b0),
      .dummy_instr_wb_i(1'b0),
      .raddr_a_i(raddr_a),
      .rdata_a_o(rdata_a),
      .raddr_b_i(raddr_b),
      .rdata_b_o(rdata_b),
      .waddr_a_i(waddr),
      .wdata_a_i(wdata),
      .we_a_i(write_enable)
  );

  assign retiring = cpu.instr_id_done;
  assign pc = cpu.pc_id;
endmodule
