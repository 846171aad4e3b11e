// A core on ideal memory: separate instruction and data ports that grant at once and answer in
// the next cycle. Each platform supplies the module `core`; harness.cpp holds the memory.
module soc (
    input  logic        clk,
    input  logic        rst_n,
    output logic        retiring,  // the instruction at pc leaves the decode stage in this cycle
    output logic [31:0] pc
);
  import "DPI-C" function int unsigned soc_fetch(input int unsigned address);
  import "DPI-C" function int unsigned soc_load(input int unsigned address);
  import "DPI-C" function void soc_store(
    input int unsigned address,
    input int unsigned value,
    input int unsigned byte_enable
  );

  logic instr_req, instr_rvalid, data_req, data_rvalid, data_we;
  logic [3:0] data_be;
  logic [31:0] instr_addr, instr_rdata, data_addr, data_wdata, data_rdata;

  core #(.BootAddress(32'h2000_0080)) core (.*);

  always_ff @(posedge clk) begin
    instr_rvalid <= rst_n && instr_req;
    data_rvalid  <= rst_n && data_req;
    if (rst_n && instr_req) instr_rdata <= soc_fetch(instr_addr);
    if (rst_n && data_req) begin
      if (data_we) soc_store(data_addr, data_wdata, 32'(data_be));
      else data_rdata <= soc_load(data_addr);
    end
  end
endmodule
