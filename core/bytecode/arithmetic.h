/* Whole-number arithmetic as the language defines it, for the machine and for constant folding
 * alike. Each function gives false on overflow or division by zero. */
#ifndef CORE_BYTECODE_ARITHMETIC_H
#define CORE_BYTECODE_ARITHMETIC_H

#include "core/bytecode/bytecode.h"

static inline bool number_add(int64_t a, int64_t b, int64_t *result) {
    return !__builtin_add_overflow(a, b, result) && *result > VALUE_UNASSIGNED;
}

static inline bool number_subtract(int64_t a, int64_t b, int64_t *result) {
    return !__builtin_sub_overflow(a, b, result) && *result > VALUE_UNASSIGNED;
}

static inline bool number_multiply(int64_t a, int64_t b, int64_t *result) {
    return !__builtin_mul_overflow(a, b, result) && *result > VALUE_UNASSIGNED;
}

/* Rounds down, as Python does. */
static inline bool number_divide(int64_t a, int64_t b, int64_t *result) {
    if (b == 0 || a == VALUE_NONE)
        return false;
    *result = a / b - (a % b != 0 && (a < 0) != (b < 0));
    return *result > VALUE_UNASSIGNED;
}

/* Takes the divisor's sign, as Python does. */
static inline bool number_modulo(int64_t a, int64_t b, int64_t *result) {
    if (b == 0 || a == VALUE_NONE)
        return false;
    int64_t rest = a % b;
    *result = rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    return true;
}

static inline bool range_length(int64_t start, int64_t end, int64_t step, int64_t *result) {
    if (step == 0)
        return false;
    if (step > 0 ? start >= end : start <= end) {
        *result = 0;
        return true;
    }
    int64_t distance;
    if (!number_subtract(step > 0 ? end : start, step > 0 ? start : end, &distance))
        return false;
    *result = step == 1 ? distance : (distance - 1) / (step > 0 ? step : -step) + 1;
    return true;
}

/* The weight of many moves is held at this, so that sums of weights cannot overflow. */
#define HEAVIEST (INT64_C(1) << 30)

static inline int64_t weigh(int64_t a, int64_t b) {
    int64_t product = (a < HEAVIEST ? a : HEAVIEST) * (b < HEAVIEST ? b : HEAVIEST);
    return product < HEAVIEST ? product : HEAVIEST;
}

/* Whether a branch that compares two registers is taken. */
static inline bool comparison_holds(Opcode op, int64_t a, int64_t b) {
    switch (op) {
    case OP_IF_EQUAL:
        return a == b;
    case OP_IF_UNEQUAL:
        return a != b;
    case OP_IF_LESS:
        return a < b;
    case OP_IF_AT_LEAST:
        return a >= b;
    case OP_IF_GREATER:
        return a > b;
    case OP_IF_AT_MOST:
        return a <= b;
    default:
        return false;
    }
}

/* Also false for an instruction that is not arithmetic. */
static inline bool calculate(Opcode op, int64_t a, int64_t b, int64_t *result) {
    switch (op) {
    case OP_ADD:
        return number_add(a, b, result);
    case OP_SUBTRACT:
        return number_subtract(a, b, result);
    case OP_MULTIPLY:
        return number_multiply(a, b, result);
    case OP_DIVIDE:
        return number_divide(a, b, result);
    case OP_MODULO:
        return number_modulo(a, b, result);
    case OP_MIN:
    case OP_MAX:
        *result = (a < b) == (op == OP_MIN) ? a : b;
        return true;
    case OP_WEIGH:
        *result = weigh(a, b);
        return true;
    default:
        return false;
    }
}

#endif
