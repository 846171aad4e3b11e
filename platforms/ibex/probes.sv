// What `leakage` watches in Ibex. Only its own build of the simulator has this module.
// The order is that of PROBES in lwcbench/leakage/power.py.
module probes (
    input logic clk
);
  import "DPI-C" function bit power_wanted(
    input int unsigned pc,
    input bit retiring,
    input int unsigned return_address
  );
  import "DPI-C" function void power_probe(
    input int unsigned was,
    input int unsigned is
  );

  localparam int Wires = 11;
  logic [31:0] now[Wires], last[Wires];
  assign now = '{
          soc.core.wdata,
          soc.core.rdata_a,
          soc.core.rdata_b,
          soc.core.cpu.alu_operand_a_ex,
          soc.core.cpu.alu_operand_b_ex,
          soc.core.cpu.result_ex,
          soc.core.data_addr,
          soc.core.data_wdata,
          soc.core.data_rdata,
          soc.core.cpu.imd_val_q_ex[0][31:0],
          32'(soc.core.cpu.load_store_unit_i.rdata_q)
      };

  always_ff @(posedge clk) begin
    last <= now;
    if (power_wanted(soc.core.pc, soc.core.retiring, soc.core.registers.rf_reg[1])) begin
      if (soc.core.write_enable && soc.core.waddr != 0) begin
        power_probe(soc.core.registers.rf_reg[32'(soc.core.waddr)], soc.core.wdata);
      end else begin
        power_probe(0, 0);
      end
      for (int index = 0; index < Wires; index++) power_probe(last[index], now[index]);
    end
  end
endmodule

bind core probes probes (.clk);
