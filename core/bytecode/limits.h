/* How large rules may be. Each limit lies far above real use, and bounds the time, memory or stack
 * that compiling any file can take. */
#ifndef CORE_BYTECODE_LIMITS_H
#define CORE_BYTECODE_LIMITS_H

enum {
    MAX_RULE_NESTING = 64, /* brackets and blocks within one another */
    MAX_RULE_HEIGHT = 500, /* operators or `elif`s in one chain */
    MAX_CALL_DEPTH = 64,
    MAX_RECURSION = 32,       /* times that one rule or effect is under way */
    MAX_WAITING_CALLS = 1000, /* that `later` has queued for one action */
    MAX_TYPING_DEPTH = 1500,  /* chains and calls together */
    MAX_LIST_NESTING = 8,
    MAX_TUPLE_SIZE = 16,
    MAX_LOCALS = 256,          /* in one rule, with its parameters */
    MAX_RULE_NODES = 300000,   /* counting a rule again for each way in which it is called */
    MAX_TYPING_WORK = 4000000, /* nodes visited while types settle */
    MAX_INSTRUCTIONS = 200000,
    MAX_REGISTERS = 65535,
    MAX_ZONES = 2000, /* counting each player's and each copy */
    MIN_LIST_CAPACITY = 256,
    MAX_MADE_TEXT = 20000,     /* bytes that one function of text gives */
    MAX_MADE_TEXTS = 20000000, /* and all that are worked out beforehand for a game */
};

#endif
