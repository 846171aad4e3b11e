// One Ascon round. Lane i is bits [64*i +: 64]; with swapped_i its bytes are in reverse order.
//
// The S-box does not notice the byte order, so only the constant and the rotations are switched.
// A bit that stays in its byte, or moves by four bytes, comes from the same place in both orders
// and needs no multiplexer. The nested rotations below are those with the most such bits.
module ascon_round (
    input  logic [319:0] state_i,
    input  logic [  7:0] constant_i,
    input  logic         swapped_i,
    output logic [319:0] state_o
);
  function automatic logic [63:0] swap_bytes(input logic [63:0] x);
    swap_bytes = {x[7:0], x[15:8], x[23:16], x[31:24], x[39:32], x[47:40], x[55:48], x[63:56]};
  endfunction

  function automatic logic [63:0] rotate_right(input logic [63:0] x, input int amount);
    rotate_right = (x >> amount) | (x << (64 - amount));
  endfunction

  function automatic logic [63:0] rotate(input logic [63:0] x, input int amount, input logic swapped);
    rotate = swapped ? swap_bytes(rotate_right(swap_bytes(x), amount)) : rotate_right(x, amount);
  endfunction

  // x ^ (x >>> outer) ^ (x >>> other)
  function automatic logic [63:0] diffuse(input logic [63:0] x, input int outer, input int other,
                                          input logic swapped);
    diffuse = x ^ rotate(x ^ rotate(x, (other - outer + 64) % 64, swapped), outer, swapped);
  endfunction

  logic [63:0] constant_lane;
  logic [319:0] substituted;

  assign constant_lane = swapped_i ? {constant_i, 56'b0} : {56'b0, constant_i};

  ascon_sbox sbox (
      .rows_i(state_i ^ {128'b0, constant_lane, 128'b0}),
      .rows_o(substituted)
  );

  assign state_o = {
    diffuse(substituted[256+:64], 7, 41, swapped_i),
    diffuse(substituted[192+:64], 10, 17, swapped_i),
    diffuse(substituted[128+:64], 1, 6, swapped_i),
    diffuse(substituted[64+:64], 61, 39, swapped_i),
    diffuse(substituted[0+:64], 28, 19, swapped_i)
  };
endmodule
