/* Arithmetic that gives the same bits on every machine: vectors of a fixed number of lanes, and an
 * exponential and a logarithm made of nothing but IEEE 754's exact operations. */
#ifndef CORE_BOTS_EXPERT_VECTORS_H
#define CORE_BOTS_EXPERT_VECTORS_H

#include <stdint.h>
#include <string.h>

enum { LANES = 8 };
#define IN_LANES __attribute__((vector_size(4 * LANES), aligned(4), may_alias))
typedef float IN_LANES Lanes;
typedef int32_t IN_LANES LaneMask;

/* `values` where `test` is above zero, and else 0. */
#define WHERE_POSITIVE(test, values) ((Lanes)((LaneMask)(values) & ((test) > 0)))
#define LANES_SUM(v)                                                                               \
    ((((v)[0] + (v)[4]) + ((v)[2] + (v)[6])) + (((v)[1] + (v)[5]) + ((v)[3] + (v)[7])))

#define KERNEL static inline __attribute__((always_inline))

/* Defines the function `name` from the KERNEL `name_kernel`, for the widest registers that the
 * processor has. They only make it quicker. */
#if defined(__x86_64__)
#define VECTORISED(name, parameters, arguments)                                                    \
    __attribute__((target("avx2"))) static void name##_wide parameters {                           \
        name##_kernel arguments;                                                                   \
    }                                                                                              \
    void name parameters {                                                                         \
        if (__builtin_cpu_supports("avx2"))                                                        \
            name##_wide arguments;                                                                 \
        else                                                                                       \
            name##_kernel arguments;                                                               \
    }
#else
#define VECTORISED(name, parameters, arguments)                                                    \
    void name parameters {                                                                         \
        name##_kernel arguments;                                                                   \
    }
#endif

/* For x of at most 0; good to four digits, and never below 1e-13. */
static inline float portable_exp(float x) {
    float power = (x > -30 ? x : -30) * 1.442695f;
    int32_t whole = (int32_t)power - 1, bits = (whole + 127) * (1 << 23);
    float rest = power - (float)whole, scale;
    memcpy(&scale, &bits, sizeof scale);
    return scale * (1 + rest * (0.6951786f + rest * (0.2261273f + rest * 0.0786941f)));
}

/* For x above 0; good to four places. */
static inline float portable_log(float x) {
    int32_t bits;
    memcpy(&bits, &x, sizeof bits);
    int32_t whole = (bits >> 23) - 127;
    bits = (bits & 0x7fffff) | 0x3f800000;
    memcpy(&x, &bits, sizeof x);
    float ratio = (x - 1) / (x + 1), square = ratio * ratio;
    return (float)whole * 0.6931472f + 2 * ratio * (1 + square * (0.3333333f + square * 0.2174f));
}

#endif
