// What one cycle of asconp does: rounds_left_i rounds, or RoundsPerCycle if that is fewer.
// rounds_left_i is at least 1. Each round's constant is 15 less than the one before.
module asconp_rounds #(
    parameter int RoundsPerCycle = 1
) (
    input  logic [319:0] state_i,
    input  logic [  7:0] constant_i,
    input  logic [  3:0] rounds_left_i,
    input  logic         swapped_i,
    output logic [319:0] state_o
);
  if (RoundsPerCycle == 1) begin : g_one
    logic unused_rounds_left;
    assign unused_rounds_left = ^rounds_left_i;

    ascon_round round (
        .state_i,
        .constant_i,
        .swapped_i,
        .state_o
    );
  end else begin : g_several
    // Reversing the bytes once on each side is cheaper than switching every round.
    function automatic logic [319:0] swap_lanes(input logic [319:0] x);
      for (int i = 0; i < 40; i++) swap_lanes[8*i+:8] = x[8*(i^7)+:8];
    endfunction

    for (genvar i = 0; i < RoundsPerCycle; i++) begin : g_round
      logic [319:0] round_in, round_out, chosen;

      if (i == 0) begin : g_first
        assign round_in = swapped_i ? swap_lanes(state_i) : state_i;
        assign chosen   = round_out;
      end else begin : g_later
        assign round_in = g_round[i-1].round_out;
        assign chosen   = rounds_left_i > 4'(i) ? round_out : g_round[i-1].chosen;
      end

      ascon_round round (
          .state_i(round_in),
          .constant_i(constant_i - 8'(15 * i)),
          .swapped_i(1'b0),
          .state_o(round_out)
      );
    end

    logic [319:0] result;
    assign result  = g_round[RoundsPerCycle-1].chosen;
    assign state_o = swapped_i ? swap_lanes(result) : result;
  end
endmodule
