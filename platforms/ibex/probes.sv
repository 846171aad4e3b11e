// What `leakage` watches in Ibex. Only its own build of the simulator has this module.
// The first twelve probes are COMMON_PROBES of lwcbench/leakage/power.py. The rest, named here, are
// inside the read multiplexers of the register file.
module probes (
    input logic clk
);
  import "DPI-C" function void power_add_probe(input string name);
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

`ifdef IBEX_RV32E
  localparam int Registers = 16;
`else
  localparam int Registers = 32;
`endif

`ifdef IBEX_ONE_HOT_READ
  // A port has an AND gate for each bit of each register, and ORs their outputs. In one cycle only
  // two registers' gates can change: those selected now, and those selected before. Any node of the
  // ORs changes as one of these two does, or as the port does.
  `define READ_PORTS soc.core.registers.gen_rdata_mux_check
  logic [Registers-1:0] gates[2][32], last_gates[2][32], selected[2];
  assign selected = '{`READ_PORTS.u_rdata_a_mux.sel_i, `READ_PORTS.u_rdata_b_mux.sel_i};
  for (genvar position = 0; position < 32; position++) begin : bits
    assign gates[0][position] = `READ_PORTS.u_rdata_a_mux.g_in_mux_outer[position].out_mux_bits;
    assign gates[1][position] = `READ_PORTS.u_rdata_b_mux.g_in_mux_outer[position].out_mux_bits;
  end

  function automatic void name_multiplexer(string port);
    power_add_probe({"gates ", port, " selected"});
    power_add_probe({"gates ", port, " deselected"});
  endfunction

  function automatic void watch_multiplexer(int port, bit wanted);
    logic [31:0] in_selected, in_others;
    for (int position = 0; position < 32; position++) begin
      logic [Registers-1:0] changed = gates[port][position] ^ last_gates[port][position];
      in_selected[position] = |(changed & selected[port]);
      in_others[position] = |(changed & ~selected[port]);
      last_gates[port][position] = gates[port][position];
    end
    if (wanted) begin
      power_probe(0, in_selected);
      power_probe(0, in_others);
    end
  endfunction
`else
  // The RTL only indexes an array, and leaves the multiplexer to synthesis. This models it as a
  // binary tree: a node over 2, 4, 8 or 16 neighbouring registers passes on the one that the low
  // bits of the address choose, whether or not the port reads it.
  logic [31:0] last_nodes[2][Registers-2];

  function automatic void name_multiplexer(string port);
    for (int span = 2; span < Registers; span *= 2) begin
      for (int first = 0; first < Registers; first += span) begin
        power_add_probe($sformatf("tree %s x%0d-x%0d", port, first, first + span - 1));
      end
    end
  endfunction

  function automatic void watch_multiplexer(int port, bit wanted);
    int address = 32'(port == 0 ? soc.core.raddr_a : soc.core.raddr_b);
    int node = 0;
    for (int span = 2; span < Registers; span *= 2) begin
      for (int first = 0; first < Registers; first += span) begin
        logic [31:0] value = soc.core.registers.rf_reg[first+(address&(span-1))];
        if (wanted) power_probe(last_nodes[port][node], value);
        last_nodes[port][node] = value;
        node++;
      end
    end
  endfunction
`endif

  initial begin
    name_multiplexer("A");
    name_multiplexer("B");
  end

  always_ff @(posedge clk) begin
    automatic bit wanted;
    wanted = power_wanted(soc.core.pc, soc.core.retiring, soc.core.registers.rf_reg[1]);
    last <= now;
    if (wanted) begin
      if (soc.core.write_enable && soc.core.waddr != 0) begin
        power_probe(soc.core.registers.rf_reg[32'(soc.core.waddr)], soc.core.wdata);
      end else begin
        power_probe(0, 0);
      end
      for (int index = 0; index < Wires; index++) power_probe(last[index], now[index]);
    end
    for (int port = 0; port < 2; port++) watch_multiplexer(port, wanted);
  end
endmodule

bind core probes probes (.clk);
