// A core with separate instruction and data ports that grant at once. Ideal memory answers in the
// next cycle; code_memory.h can answer fetches later. Each cycle with instr_req high is one fetch.
// Each platform supplies the module `core`; harness.cpp holds the memory.
module soc (
    input  logic        clk,
    input  logic        rst_n,
    output logic        watchable,
    output logic        retiring,  // the instruction at pc leaves the decode stage in this cycle
    output logic [31:0] pc
);
  import "DPI-C" function void soc_fetch(input int unsigned address);
  import "DPI-C" function bit soc_fetched(inout int unsigned word);
  import "DPI-C" function int unsigned soc_load(input int unsigned address);
  import "DPI-C" function void soc_store(
    input int unsigned address,
    input int unsigned value,
    input int unsigned byte_enable
  );

  import "DPI-C" function void soc_access(
    input int unsigned address,
    input int unsigned value,
    input int unsigned byte_enable,
    input bit store,
    input bit split
  );

  // For the bus log, the file of `core` defines how to read a register, and how to tell that an
  // access is part of a misaligned one. Without that, it can be measured but not watched.
`ifndef CORE_REGISTER
  `define CORE_REGISTER(number) 32'b0
  `define CORE_SPLIT_ACCESS 1'b0
  assign watchable = 1'b0;
`else
  assign watchable = 1'b1;
`endif
  export "DPI-C" function soc_register;
  function automatic int unsigned soc_register(input int number);
    return `CORE_REGISTER(number);
  endfunction

  // Two registers for tests, as in soc.h. Both are off after a reset.
  localparam logic [31:0] TimerAddress = 32'h1000_0004, WaitStatesAddress = 32'h1000_0008;

  logic instr_req, instr_rvalid, data_req, data_gnt, data_rvalid, data_we, timer_irq;
  logic [3:0] data_be;
  logic [31:0] instr_addr, instr_rdata, data_addr, data_wdata, data_rdata;
  logic [31:0] timer;
  logic [2:0] wait_states, cycles_to_answer;

  localparam logic [31:0] CyclesAddress = 32'h1000_0040, HaltAddress = 32'h1000_0050;
  logic [1:0][31:0] cycles;
  logic [3:0][31:0] halt;
  always_ff @(posedge clk) cycles <= rst_n ? cycles + 1 : '0;

  // A core that halts where others trap is reset once, so that its firmware can report why.
`ifdef CORE_HALTED
  `ifndef CORE_HALT_CAUSE
    `define CORE_HALT_CAUSE 32'd24
    `define CORE_HALT_VALUE 32'd0
  `endif
  import "DPI-C" function void soc_halted_again();
  import "DPI-C" function void soc_forget_fetches();
  logic [3:0] restarting;
  always_ff @(posedge clk) begin
    restarting <= restarting >> 1;
    if (restarting != 0) soc_forget_fetches();
    if (!rst_n) begin
      {halt, restarting} <= '0;
    end else if (restarting == 0 && (`CORE_HALTED)) begin
      if (halt[0] != 0) soc_halted_again();
      halt <= {32'(`CORE_REGISTER(1)), 32'(`CORE_HALT_VALUE), pc, 32'(`CORE_HALT_CAUSE) + 32'd1};
      restarting <= '1;
    end
  end
  core #(.BootAddress(32'h2000_0080)) core (.rst_n(rst_n && restarting == 0), .*);
`else
  assign halt = '0;
  core #(.BootAddress(32'h2000_0080)) core (.*);
`endif

  assign data_gnt = cycles_to_answer <= 1;
  assign data_rvalid = cycles_to_answer == 1;
  assign timer_irq = timer == 1;

  always_ff @(posedge clk) begin
    automatic int unsigned word = instr_rdata;
    automatic bit answered;
    if (rst_n && instr_req) soc_fetch(instr_addr);
    answered = soc_fetched(word);
    instr_rvalid <= answered;
    instr_rdata <= word;

    if (cycles_to_answer > 0) cycles_to_answer <= cycles_to_answer - 1;
    if (timer > 1) timer <= timer - 1;
    if (!rst_n) begin
      {timer, wait_states, cycles_to_answer} <= '0;
    end else if (data_req && data_gnt) begin
      cycles_to_answer <= wait_states + 1;
      soc_access(data_addr, data_wdata, 32'(data_be), data_we, `CORE_SPLIT_ACCESS);
      if (!data_we && data_addr >> 3 == CyclesAddress >> 3) data_rdata <= cycles[data_addr[2]];
      else if (!data_we && data_addr >> 4 == HaltAddress >> 4) data_rdata <= halt[data_addr[3:2]];
      else if (!data_we) data_rdata <= soc_load(data_addr);
      else if (data_addr == TimerAddress) timer <= data_wdata;
      else if (data_addr == WaitStatesAddress) wait_states <= 3'(data_wdata[1:0]);
      else soc_store(data_addr, data_wdata, 32'(data_be));
    end
  end
endmodule
