`define CORE_REGISTER(number) core.cpu.RegFilePlugin_regFile[number]
`define CORE_SPLIT_ACCESS 1'b0

// VexRiscv's IMAC variant: five stages, and a direct-mapped cache on each of two Wishbone buses.
// It runs on the falling edge, so memory acknowledges in the core's same cycle: no wait states.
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
  localparam logic [31:0] IoPage = 32'h9000_0000, IoOffset = 32'h8000_0000;

  logic instr_strobe, data_strobe, fetching;
  logic [29:0] instr_word, data_word;
  logic [31:0] last_pc;

  VexRiscv cpu (
      .clk(!clk),
      .reset(!rst_n),
      .externalResetVector(BootAddress),
      .timerInterrupt(timer_irq),
      .softwareInterrupt(1'b0),
      .externalInterruptArray('0),

      .iBusWishbone_STB(instr_strobe),
      .iBusWishbone_ADR(instr_word),
      .iBusWishbone_ACK(instr_rvalid),
      .iBusWishbone_DAT_MISO(instr_rdata),
      .iBusWishbone_ERR(1'b0),

      .dBusWishbone_STB(data_strobe),
      .dBusWishbone_ADR(data_word),
      .dBusWishbone_WE(data_we),
      .dBusWishbone_DAT_MOSI(data_wdata),
      .dBusWishbone_ACK(data_rvalid),
      .dBusWishbone_DAT_MISO(data_rdata),
      .dBusWishbone_ERR(1'b0)
  );

  // A strobe lasts until the answer, but may ask only once.
  always_ff @(posedge clk) fetching <= rst_n && (instr_req || fetching && !instr_rvalid);
  assign instr_req = instr_strobe && (!fetching || instr_rvalid);
  assign instr_addr = {instr_word, 2'b0};

  assign data_req = data_strobe;
  assign data_addr = {data_word, 2'b0} - (data_word[29:26] == IoPage[31:28] ? IoOffset : 0);
  // Wishbone selects all four bytes of any load.
  assign data_be = cpu.dBus_cmd_payload_mask;

  // Between instructions, the last stage holds the pc of one that was thrown away.
  always_ff @(negedge clk) last_pc <= pc;
  assign pc = cpu.lastStageIsValid ? cpu.lastStagePc : last_pc;
  assign retiring = cpu.lastStageIsFiring;
endmodule
