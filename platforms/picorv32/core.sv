`define CORE_REGISTER(number) core.cpu.cpuregs[number]
`define CORE_SPLIT_ACCESS 1'b0
`define CORE_HALTED core.halted
`define CORE_HALT_CAUSE core.cause
`define CORE_HALT_VALUE core.value

// PicoRV32 with a barrel shifter, a multiplier, a divider and compressed instructions.
// It runs on the falling edge, so memory is ready in the core's same cycle: no wait states.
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
  logic valid, is_fetch, fetching, halted;
  logic [31:0] address;
  logic [3:0] store_lanes;

  picorv32 #(
      .PROGADDR_RESET(BootAddress),
      .BARREL_SHIFTER(1),
      .COMPRESSED_ISA(1),
      .ENABLE_MUL(1),
      .ENABLE_DIV(1)
  ) cpu (
      .clk(!clk),
      .resetn(rst_n),
      .trap(halted),
      .mem_valid(valid),
      .mem_instr(is_fetch),
      .mem_addr(address),
      .mem_wstrb(store_lanes),
      .mem_wdata(data_wdata),
      .mem_ready(instr_rvalid || data_rvalid),
      .mem_rdata(is_fetch ? instr_rdata : data_rdata)
  );

  // The core holds `valid` until the answer, but may ask only once.
  always_ff @(posedge clk) fetching <= rst_n && (instr_req || fetching && !instr_rvalid);
  assign instr_req = valid && is_fetch && (!fetching || instr_rvalid);
  assign instr_addr = address;

  // The core notices a misaligned access only once it has begun.
  wire misaligned = cpu.mem_wordsize == 0 ? cpu.reg_op1[1:0] != 0
                                          : cpu.mem_wordsize == 1 && cpu.reg_op1[0];
  assign data_req = valid && !is_fetch && !misaligned;
  assign data_addr = address;
  assign data_we = store_lanes != 0;
  // Unlike mem_wstrb, this also has the bytes of a load.
  assign data_be = cpu.mem_la_wstrb;

  assign retiring = cpu.dbg_next;
  assign pc = cpu.dbg_insn_addr;

  // Why the core would halt on the instruction at pc, as mcause and mtval would say it.
  logic [31:0] cause, value;
  always_ff @(posedge clk) begin
    if (retiring) {cause, value} <= {32'd2, cpu.dbg_insn_opcode};
    if (valid && !is_fetch && misaligned) {cause, value} <= {data_we ? 32'd6 : 32'd4, cpu.reg_op1};
  end
endmodule
