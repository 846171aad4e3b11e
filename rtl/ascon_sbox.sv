// Ascon's S-box on Width columns at once. Row i is bits [Width*i +: Width].
module ascon_sbox #(
    parameter int Width = 64
) (
    input  logic [5*Width-1:0] rows_i,
    output logic [5*Width-1:0] rows_o
);
  logic [Width-1:0] x0, x1, x2, x3, x4, y0, y1, y2, y3, y4, sum12, sum34, shared;

  assign {x4, x3, x2, x1, x0} = rows_i;
  assign sum12 = x1 ^ x2;
  assign sum34 = x3 ^ x4;
  assign shared = (x2 & ~x1) ^ (x0 ^ x4);

  assign y0 = (shared | x1) ^ sum34;
  assign y1 = ((sum12 | x3) ^ x2) ^ shared;
  assign y2 = ~(sum34 & x4) ^ sum12;
  assign y3 = (sum34 | x0) ^ sum12;
  assign y4 = y0 ^ shared;
  assign rows_o = {y4, y3, y2, y1, y0};
endmodule
