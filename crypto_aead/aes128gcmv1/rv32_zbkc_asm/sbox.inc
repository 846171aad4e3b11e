/* Generated from src/aes/rv32/sbox.inc. Do not edit. */
/* The S-box on the planes q0-q7, less its constant 0x63. Clobbers v0-v16.
 *
 * It is the circuit of 113 gates by Joan Boyar, René Peralta and Çağdaş Çalık. The comments name
 * its wires: x0 and s0 are the highest bits of the input and the output.
 */

.macro sub_bytes
    begin_part sbox
    /* The linear forms of the input. */
    xor     v0, q4, q2          /* y14 = x3 ^ x5 */
    xor     v1, q7, q1          /* y13 = x0 ^ x6 */
    xor     v2, q7, q4          /* y9 = x0 ^ x3 */
    xor     v3, q7, q2          /* y8 = x0 ^ x5 */
    xor     q5, q5, q6          /* t0 = x2 ^ x1 */
    xor     v4, q5, q0          /* y1 = t0 ^ x7 */
    xor     q4, q4, v4          /* y4 = x3 ^ y1 */
    xor     v5, v1, v0          /* y12 = y13 ^ y14 */
    xor     v6, v4, q7          /* y2 = y1 ^ x0 */
    xor     q1, q1, v4          /* y5 = x6 ^ y1 */
    xor     v7, q1, v3          /* y3 = y5 ^ y8 */
    xor     q3, q3, v5          /* t1 = x4 ^ y12 */
    xor     q2, q2, q3          /* y15 = x5 ^ t1 */
    xor     q3, q3, q6          /* y20 = t1 ^ x1 */
    xor     q6, q2, q0          /* y6 = y15 ^ x7 */
    xor     v8, q2, q5          /* y10 = y15 ^ t0 */
    xor     v9, q3, v2          /* y11 = y20 ^ y9 */
    xor     v10, q0, v9         /* y7 = x7 ^ y11 */
    xor     v11, v8, v9         /* y17 = y10 ^ y11 */
    xor     q5, q5, v9          /* y16 = t0 ^ y11 */
    xor     q7, q7, q5          /* y18 = x0 ^ y16 */

    /* The norm, in GF(16). */
    and     v12, v5, q2         /* t2 = y12 & y15 */
    and     v13, v7, q6         /* t3 = y3 & y6 */
    xor     v13, v13, v12       /* t4 = t3 ^ t2 */
    and     v14, q4, q0         /* t5 = y4 & x7 */
    xor     v14, v14, v12       /* t6 = t5 ^ t2 */
    and     v12, v2, v9         /* t12 = y9 & y11 */
    and     v15, v0, v11        /* t13 = y14 & y17 */
    xor     v15, v15, v12       /* t14 = t13 ^ t12 */
    and     v16, v3, v8         /* t15 = y8 & y10 */
    xor     v12, v12, v16       /* t16 = t12 ^ t15 */
    xor     v13, v13, v15       /* t17 = t4 ^ t14 */
    xor     v13, v13, q3        /* t21 = t17 ^ y20 */
    xor     v14, v14, v12       /* t18 = t6 ^ t16 */
    xor     q3, v8, v3          /* y19 = y10 ^ y8 */
    xor     v14, v14, q3        /* t22 = t18 ^ y19 */
    and     q3, v1, q5          /* t7 = y13 & y16 */
    and     v16, q1, v4         /* t8 = y5 & y1 */
    xor     v16, v16, q3        /* t9 = t8 ^ t7 */
    xor     v15, v15, v16       /* t19 = t14 ^ t9 */
    and     v16, v6, v10        /* t10 = y2 & y7 */
    xor     q3, q3, v16         /* t11 = t7 ^ t10 */
    xor     v12, v12, q3        /* t20 = t16 ^ t11 */
    xor     v12, v12, q7        /* t24 = t20 ^ y18 */
    xor     q7, v1, q5          /* y21 = y13 ^ y16 */
    xor     q7, q7, v15         /* t23 = y21 ^ t19 */

    /* Its inverse. */
    xor     q3, v13, v14        /* t25 = t21 ^ t22 */
    and     v13, v13, q7        /* t26 = t21 & t23 */
    xor     v15, v12, v13       /* t27 = t24 ^ t26 */
    xor     v13, v13, v14       /* t31 = t26 ^ t22 */
    and     v16, q3, v15        /* t28 = t25 & t27 */
    xor     v16, v16, v14       /* t29 = t28 ^ t22 */
    xor     v14, q7, v12        /* t30 = t23 ^ t24 */
    and     v14, v14, v13       /* t32 = t30 & t31 */
    xor     v14, v14, v12       /* t33 = t32 ^ t24 */
    xor     q7, q7, v14         /* t34 = t23 ^ t33 */
    xor     v13, v15, v14       /* t35 = t27 ^ t33 */
    and     v12, v12, v13       /* t36 = t24 & t35 */
    xor     q7, q7, v12         /* t37 = t34 ^ t36 */
    xor     v12, v12, v15       /* t38 = t36 ^ t27 */
    and     v12, v12, v16       /* t39 = t38 & t29 */
    xor     v12, v12, q3        /* t40 = t39 ^ t25 */

    /* The products of that and the input. */
    and     q6, q6, q7          /* z1 = y6 & t37 */
    and     v7, v7, q7          /* z10 = y3 & t37 */
    and     q0, q0, v14         /* z2 = x7 & t33 */
    and     q4, q4, v14         /* z11 = y4 & t33 */
    and     v4, v4, v12         /* z4 = y1 & t40 */
    and     q3, v12, q1         /* z13 = t40 & y5 */
    and     v10, v10, v16       /* z5 = y7 & t29 */
    and     v6, v6, v16         /* z14 = y2 & t29 */
    xor     q1, v14, q7         /* t44 = t33 ^ t37 */
    and     q2, q2, q1          /* z0 = y15 & t44 */
    and     q1, q1, v5          /* z9 = t44 & y12 */
    xor     v5, v16, v12        /* t43 = t29 ^ t40 */
    and     q5, q5, v5          /* z3 = y16 & t43 */
    and     v5, v5, v1          /* z12 = t43 & y13 */
    xor     v16, v16, v14       /* t42 = t29 ^ t33 */
    and     v9, v9, v16         /* z6 = y11 & t42 */
    and     v2, v2, v16         /* z15 = y9 & t42 */
    xor     q7, q7, v12         /* t41 = t37 ^ t40 */
    and     v8, v8, q7          /* z8 = y10 & t41 */
    and     v3, v3, q7          /* z17 = y8 & t41 */
    xor     v16, v16, q7        /* t45 = t42 ^ t41 */
    and     v11, v11, v16       /* z7 = y17 & t45 */
    and     v0, v0, v16         /* z16 = y14 & t45 */

    /* The linear map back, and that of the S-box. */
    xor     v0, v0, v2          /* c1 = z16 ^ z15 */
    xor     v7, v7, v0          /* c2 = z10 ^ c1 */
    xor     q1, q1, v7          /* c3 = z9 ^ c2 */
    xor     q0, q0, q2          /* c4 = z2 ^ z0 */
    xor     q2, q2, q6          /* c5 = z0 ^ z1 */
    xor     v4, v4, q5          /* c6 = z4 ^ z3 */
    xor     q6, v5, q0          /* c7 = z12 ^ c4 */
    xor     v11, v11, v4        /* c8 = z7 ^ c6 */
    xor     q6, q6, v8          /* c9 = c7 ^ z8 */
    xor     q6, q6, v11         /* c10 = c9 ^ c8 */
    xor     q2, q2, v4          /* c11 = c5 ^ c6 */
    xor     q5, q5, v10         /* c12 = z3 ^ z5 */
    xor     q3, q3, v0          /* c13 = z13 ^ c1 */
    xor     q5, q5, q0          /* c14 = c12 ^ c4 */
    xor     v9, v9, v11         /* c16 = z6 ^ c8 */
    xor     v6, v6, q6          /* c17 = z14 ^ c10 */
    xor     q3, q3, q5          /* c18 = c13 ^ c14 */
    xor     v2, v2, v9          /* c20 = z15 ^ c16 */
    xor     v7, v7, q4          /* c21 = c2 ^ z11 */
    xor     v2, v2, v6          /* c26 = c20 ^ c17 */
    xor     q4, q1, q2          /* s3 = c3 ^ c11 */
    xor     q0, v5, q3          /* s7 = z12 ^ c18 */
    xor     q7, q1, v9          /* s0 = c3 ^ c16 */
    xor     q1, q6, q3          /* s6 = c10 ^ c18 */
    xor     q3, q5, q4          /* s4 = c14 ^ s3 */
    xor     q6, q4, v9          /* s1 = s3 ^ c16 */
    xor     q5, v2, v3          /* s2 = c26 ^ z17 */
    xor     q2, v7, v6          /* s5 = c21 ^ c17 */
    end_part
.endm
