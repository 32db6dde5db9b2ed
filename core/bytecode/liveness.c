/* A backward data-flow analysis, over 64 registers at a time so that memory grows only with the
 * code. A call is summed up by what holds at its subroutine's entry. One that may recurse stands
 * between ENTER and LEAVE, and leaves all of its caller's registers as they were. */
#include "core/bytecode/liveness.h"

#include <string.h>

enum { CHUNK = 64 };

struct Liveness {
    const Bytecode *bytecode;
    Registers *at_question;
    Registers *at_call; /* by instruction: what the caller needs and the callee leaves alone */
    const Question **together; /* by the register that says where its subroutine returns to */
};

/* What holds just before an instruction, with a bit for each register of the chunk. */
typedef struct Facts {
    uint64_t live;
    uint64_t kept; /* some path reaches the subroutine's RETURN without writing it */
} Facts;

typedef struct Analysis {
    const Bytecode *bytecode;
    uint64_t *bits; /* by register; 0 outside the chunk */
    Facts *facts;   /* by instruction, and one more */
} Analysis;

static Facts either(Facts a, Facts b) {
    return (Facts){a.live | b.live, a.kept | b.kept};
}

static Facts written(Facts after, uint64_t registers) {
    return (Facts){after.live & ~registers, after.kept & ~registers};
}

static uint64_t registers_read(const Analysis *analysis, const Instruction *in) {
    const uint64_t *bits = analysis->bits;
    const Register named[] = {in->a, in->b, in->c, in->d};
    uint64_t read = 0;
    for (const char *operand = opcode_operands(in->op); *operand; operand++) {
        if (*operand >= 'a' && *operand <= 'd')
            read |= bits[named[*operand - 'a']];
        else if (*operand == 'r' || *operand == 'p')
            read |= bits[in->k] | bits[in->k + (*operand == 'p')];
    }
    if (in->op == OP_WRITE)
        VECTOR_EACH (piece, analysis->bytecode->templates.items[in->k])
            read |= piece->type ? bits[piece->value] : 0;
    return read;
}

/* The host may take any move that is offered, or write its text, and first puts its picks in place.
 */
static Facts offered(const Analysis *analysis, const Branch *branch) {
    Facts facts = either(analysis->facts[branch->take_at], analysis->facts[branch->text_at]);
    VECTOR_EACH (pick, branch->picks)
        facts = written(facts, analysis->bits[pick->picked]);
    VECTOR_EACH (pick, branch->picks)
        facts.live |= analysis->bits[pick->candidate];
    return facts;
}

/* What the code after a LEAVE needs from before its ENTER. */
static Facts across_call(const Analysis *analysis, size_t at) {
    const Instruction *code = analysis->bytecode->code.items;
    while (code[at].op != OP_LEAVE)
        at++;
    return written(analysis->facts[at + 1], analysis->bits[code[at].a]);
}

static bool may_recurse(const Instruction *call) {
    return call[1].op == OP_LEAVE;
}

static Facts facts_after(const Analysis *analysis, const Instruction *in, size_t at) {
    const Facts *facts = analysis->facts;
    char first = *opcode_operands(in->op);
    Facts next = written(facts[at + 1], first == 'A' ? analysis->bits[in->a] : 0);
    OpcodeFlow flow = opcode_flow(in->op);
    if (in->op == OP_ASK) {
        const Question *question = &analysis->bytecode->questions.items[in->k];
        return either(facts[question->list_at], facts[question->text_at]);
    }
    if (in->op == OP_OFFER)
        return either(next, offered(analysis, &analysis->bytecode->branches.items[in->k]));
    if (in->op == OP_ENTER)
        return either((Facts){next.live, 0}, across_call(analysis, at));
    if (flow == FLOW_NEXT)
        return next;
    if (flow == FLOW_RETURN || flow == FLOW_STOP)
        return (Facts){0, flow == FLOW_RETURN ? UINT64_MAX : 0};
    Facts target = written(facts[in->to], first == 'W' ? analysis->bits[in->a] : 0);
    if (flow == FLOW_CALL && may_recurse(in))
        return (Facts){target.live, 0};
    if (flow == FLOW_CALL)
        return (Facts){target.live | (next.live & target.kept), next.kept & target.kept};
    return flow == FLOW_JUMP ? target : either(next, target);
}

static void solve(const Analysis *analysis) {
    size_t count = analysis->bytecode->code.count;
    memset(analysis->facts, 0, count * sizeof(Facts));
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t at = count; at-- > 0;) {
            const Instruction *in = &analysis->bytecode->code.items[at];
            Facts facts = facts_after(analysis, in, at), *old = &analysis->facts[at];
            facts.live |= registers_read(analysis, in);
            changed |= facts.live != old->live || facts.kept != old->kept;
            *old = facts;
        }
    }
}

/* The registers that are ever given a value: the rest are constants, or rows of `state` and its
 * kin. */
static Registers find_variables(Arena *arena, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    bool *assigned = ARENA_ARRAY(arena, bool, bytecode->registers.count);
    VECTOR_EACH (in, bytecode->code) {
        char first = *opcode_operands(in->op);
        assigned[in->a] |= first == 'A' || first == 'W';
    }
    VECTOR_EACH (branch, bytecode->branches)
        VECTOR_EACH (pick, branch->picks)
            assigned[pick->picked] = true;
    Registers variables = {0};
    for (size_t i = program->state_size; i < bytecode->registers.count; i++)
        if (assigned[i])
            VECTOR_PUSH(arena, variables, (Register)i);
    return variables;
}

static void note_live(Arena *arena, const Analysis *analysis, const Register *chunk,
                      Liveness *liveness) {
    for (size_t at = 0; at < analysis->bytecode->code.count; at++) {
        const Instruction *in = &analysis->bytecode->code.items[at];
        if (in->op != OP_ASK && in->op != OP_CALL)
            continue;
        Registers *list = in->op == OP_ASK ? &liveness->at_question[in->k] : &liveness->at_call[at];
        uint64_t live = in->op == OP_ASK ? analysis->facts[at].live
                        : may_recurse(in)
                            ? across_call(analysis, at).live
                            : analysis->facts[at + 1].live & analysis->facts[in->to].kept;
        for (; live; live &= live - 1)
            VECTOR_PUSH(arena, *list, chunk[__builtin_ctzll(live)]);
    }
}

const Liveness *liveness_new(Arena *arena, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    Liveness *liveness = ARENA_NEW(arena, Liveness);
    *liveness = (Liveness){bytecode, ARENA_ARRAY(arena, Registers, bytecode->questions.count),
                           ARENA_ARRAY(arena, Registers, bytecode->code.count),
                           ARENA_ARRAY(arena, const Question *, bytecode->registers.count)};
    VECTOR_EACH (question, bytecode->questions)
        if (question->simultaneous)
            liveness->together[question->back] = question;

    Arena *scratch = arena_new();
    Registers variables = find_variables(scratch, program);
    Analysis analysis = {bytecode, ARENA_ARRAY(scratch, uint64_t, bytecode->registers.count),
                         ARENA_ARRAY(scratch, Facts, bytecode->code.count + 1)};
    for (size_t first = 0; first < variables.count; first += CHUNK) {
        memset(analysis.bits, 0, bytecode->registers.count * sizeof *analysis.bits);
        for (size_t i = first; i < variables.count && i < first + CHUNK; i++)
            analysis.bits[variables.items[i]] = UINT64_C(1) << (i - first);
        solve(&analysis);
        note_live(arena, &analysis, variables.items + first, liveness);
    }
    arena_free(scratch);
    return liveness;
}

/* A subroutine that cannot return from here has no use for its callers. */
static LiveFrame frame_of(const Liveness *liveness, const Registers *registers, Register back) {
    LiveFrame frame = {registers, liveness->together[back], NO_CALLER};
    VECTOR_EACH (live, *registers)
        frame.back = *live == back ? back : frame.back;
    return frame;
}

LiveFrame liveness_at_question(const Liveness *liveness, size_t question) {
    Register back = liveness->bytecode->questions.items[question].back;
    return frame_of(liveness, &liveness->at_question[question], back);
}

LiveFrame liveness_at_return(const Liveness *liveness, size_t place) {
    Register back = (Register)liveness->bytecode->code.items[place - 1].k;
    return frame_of(liveness, &liveness->at_call[place - 1], back);
}
