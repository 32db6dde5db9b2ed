/* What the parts of the code generator share. Constants live in registers of their own, so an
 * operand is always a register and folding is a matter of noticing that one is known. Code that
 * cannot be reached is dropped as it is emitted. */
#ifndef CORE_LANG_EMIT_EMITTER_H
#define CORE_LANG_EMIT_EMITTER_H

#include "core/bytecode/codes.h"
#include "core/lang/types/routine.h"

/* A place in the code, which may be jumped to before it is bound. */
typedef uint32_t Target;

typedef struct TargetInfo {
    size_t at;
    bool used, entry;
} TargetInfo;

typedef struct RegisterInfo {
    ValueKind kind;
    bool constant;
    bool shared; /* `me` or `state`: a call may change it */
} RegisterInfo;

typedef struct Subroutine {
    Target entry;
    Register back, result;
    size_t reentrant; /* its number among those, plus one; 0 if it never recurses */
} Subroutine;

/* What a routine's caller wants of each `return`. */
typedef struct Frame {
    const Routine *routine;
    enum { WANT_NOTHING, WANT_VALUE, WANT_JUMP } want;
    Register result;
    bool sense; /* jump to `target` if the result is this */
    Target target, done;
} Frame;

typedef struct LoopLevel {
    Target next;
    Instruction step;
    Span span;
} LoopLevel;

/* One walk over a list; a generator with several `for` has a level for each. */
typedef struct Loop {
    VECTOR(LoopLevel) levels;
    Target done;
} Loop;

typedef struct Emitter {
    Arena *arena;
    Symbols *symbols;
    Program *program;
    Bytecode *out;
    bool optimise, audit, too_large;
    Span span; /* of the instructions being emitted */
    bool dead; /* nothing leads here */
    VECTOR(TargetInfo) targets;
    size_t joined_at; /* the last place that is jumped to */
    VECTOR(RegisterInfo) registers;
    VECTOR(Register) held, spare[KIND_COUNT];
    Names constant_names, action_names;
    Names table_names;
    VECTOR(int64_t) tables;
    VECTOR(Routine *) pending;
    Frame *frame;
    Register back;    /* of the subroutine being emitted, or NO_CALLER */
    size_t reentrant; /* as that subroutine's */
    Subroutine run_deferred;
    VECTOR(Routine *) deferred; /* by deferral */
    Target on_break, on_continue;
    Subroutine score_parts;
    bool nests_lists;
    bool hides_labels; /* its template is a path or an id */
    size_t folding_work, made_text_bytes;
} Emitter;

/* Zone number `base` + `offset`. */
typedef struct ZoneRef {
    Register base;
    int32_t offset;
} ZoneRef;

/* Something that serves as a list, without one having been built. */
typedef struct Sequence {
    enum { SEQUENCE_RANGE, SEQUENCE_STEPPED, SEQUENCE_ZONE, SEQUENCE_SET, SEQUENCE_LIST } kind;
    Register value; /* the start, the zone's base, the set or the list */
    Register end, step;
    int32_t offset; /* of the zone, or of the set's members among the constants */
    const Type *element;
} Sequence;

#define EMIT(emitter, name, ...) emit(emitter, (Instruction){.op = OP_##name, __VA_ARGS__})
#define EMIT_RESULT(emitter, kind, name, ...)                                                      \
    emit_result(emitter, kind, (Instruction){.op = OP_##name, __VA_ARGS__})

/* emitter.c */

Emitter emitter_start(Symbols *symbols, Program *program);
void emit(Emitter *emitter, Instruction instruction);

/* Reports that the code is too large; nothing more is emitted. */
void emit_give_up(Emitter *emitter, const char *what, int limit);

/* Emits it with a fresh temporary as `a`, and gives that. */
Register emit_result(Emitter *emitter, ValueKind kind, Instruction instruction);

/* Temporaries are held until released back to a mark, which is `held.count` at some earlier time.
 */
Register emit_temporary(Emitter *emitter, ValueKind kind);
void emit_release(Emitter *emitter, size_t mark);

/* A run of registers that are never reused. */
Register emit_permanent(Emitter *emitter, ValueKind kind, size_t count, int64_t start);

/* The same, but they belong to the subroutine being emitted, and so are saved if it recurses. */
Register emit_private(Emitter *emitter, ValueKind kind, size_t count);
Register emit_constant(Emitter *emitter, int64_t value);
bool emit_known(const Emitter *emitter, Register value, int64_t *known);

void emit_copy(Emitter *emitter, Register to, Register from);
Register emit_duplicate(Emitter *emitter, ValueKind kind, Register from);

/* The instruction just emitted, if it made `value` in a temporary taken since `mark` and may
 * therefore be rewritten; else NULL. */
Instruction *emit_maker_of(Emitter *emitter, Register value, size_t mark);

/* Takes back the instruction that `emit_maker_of` gave. */
void emit_retract(Emitter *emitter);

/* Copies a value that is not needed again, and releases to `mark`. */
void emit_store(Emitter *emitter, Register to, Register from, size_t mark);

/* The value, in a register that code with these effects cannot change. */
Register emit_keep(Emitter *emitter, Register value, unsigned effects);

Target emit_target(Emitter *emitter);
void emit_bind(Emitter *emitter, Target target);
void emit_jump(Emitter *emitter, Target target);

/* Binds a place that is jumped back to, or with `entry` one at which the host starts. */
Target emit_landing(Emitter *emitter, bool entry);

int32_t emit_failure(Emitter *emitter, const Code *code, Template message, const char *help);
void emit_add_piece(Emitter *emitter, Template *template, const char *text, Register value,
                    const Type *type);

/* link.c */

/* Tidies jumps and turns targets into places. False after reporting that the code is too large. */
bool emitter_finish(Emitter *emitter);

/* emit_table.c: where among the constants each table starts, or each list's handle. */

int32_t emit_field_table(Emitter *emitter, size_t field);
int32_t emit_home_table(Emitter *emitter);

/* By zone: its owner, or for MEANS_PLACE the zone itself. `nowhere` gives none. */
int32_t emit_zone_table(Emitter *emitter, Meaning meaning);

/* By seat. `meaning` is a player's member, or MEANS_PLAYERS for `others`. */
int32_t emit_seat_table(Emitter *emitter, Meaning meaning);
int64_t emit_players_list(Emitter *emitter);
int64_t emit_domain_list(Emitter *emitter, const Domain *domain);
int64_t emit_id_list(Emitter *emitter);

/* By identity: its card's id if `create` makes cards of this identity, and else none. */
int64_t emit_creatable_list(Emitter *emitter);
int64_t emit_lookup_list(Emitter *emitter, size_t lookup, const Type *key);

/* emit_expression.c */

Register emit_value(Emitter *emitter, Node *node);
int64_t emit_literal(Emitter *emitter, const Node *node);
Opcode operator_opcode(Operator operation);

/* The value, which must not be none. */
Register emit_present(Emitter *emitter, Node *node);
Register emit_value_as(Emitter *emitter, Node *node, const Type *type);

/* A node that stands for a value already worked out. */
Node *emit_pin(Emitter *emitter, Register value, const Type *type, Span span);
Node *emit_pinned(Emitter *emitter, Node *node, unsigned later_effects);
Register emit_arithmetic(Emitter *emitter, Opcode op, Register left, Register right);
Register emit_set_of(Emitter *emitter, Register member, const Type *set);
Template emit_template(Emitter *emitter, Node *node);
void emit_write(Emitter *emitter, Template template);

/* emit_name.c */

Register emit_name(Emitter *emitter, Node *node);
Register emit_member(Emitter *emitter, Node *node);
Register emit_index(Emitter *emitter, Node *node);
Register emit_field(Emitter *emitter, Register card, size_t field);
Register emit_table(Emitter *emitter, ValueKind kind, int32_t table, Register index);
ZoneRef emit_zone(Emitter *emitter, Node *node);

/* Where the list has the item; fails with "`before` item `after`" if it has none. */
Register emit_find(Emitter *emitter, Register list, Node *item, const char *before,
                   const char *after, const char *help);

/* An index, counted from the end of the sequence if it is written as a negative number. */
Register emit_position(Emitter *emitter, Node *index, const Sequence *sequence);

/* emit_condition.c */

/* The branch that tests `==`, `!=` or an order; OP_HALT for any other relation. */
Opcode relation_branch(Operator relation);
/* Jumps if the condition is `sense`, and otherwise runs on. */
void emit_jump_if(Emitter *emitter, Node *node, bool sense, Target target);
void emit_compare(Emitter *emitter, Opcode op, Register left, Register right, Target target);
void emit_relation(Emitter *emitter, Node *left, Operator relation, Node *right, bool sense,
                   Target target);
Register emit_truth(Emitter *emitter, Node *node);

/* emit_loop.c: `effects` are those of the code that runs while the list is in use. */

bool emit_is_lazy(const Node *node);
Sequence emit_sequence(Emitter *emitter, Node *node, unsigned effects);
Register emit_length(Emitter *emitter, const Sequence *sequence);
Register emit_item(Emitter *emitter, const Sequence *sequence, Register index);

/* What is emitted from here to `emit_loop_close` runs for each item, which is the node given back,
 * to be emitted once. */
Node *emit_loop_open(Emitter *emitter, Loop *loop, Node *list, unsigned effects);
void emit_clauses(Emitter *emitter, Loop *loop, Nodes clauses, unsigned effects);
Loop emit_loop_start(Emitter *emitter);

/* `step` is the instruction that finds the next item, less the registers for that item and for the
 * counter, which begins at `start`. Gives the item's. */
Register emit_loop_level(Emitter *emitter, Loop *loop, Instruction step, ValueKind item,
                         ValueKind counter, Register start);
Target emit_loop_next(const Loop *loop);
void emit_loop_close(Emitter *emitter, Loop *loop);

/* emit_scan.c: each gives false, having emitted nothing, if the code is not of its form. */

/* Opens a level of the loop for the clause's cards for which the condition is `sense`. */
bool emit_scan(Emitter *emitter, Loop *loop, const Node *clause, Node *condition, bool sense,
               unsigned effects);
bool emit_scan_sum(Emitter *emitter, const Node *generator, bool counting, Register *sum);

/* emit_list.c */

Register emit_new_list(Emitter *emitter, const Type *element);

/* A new list of the node's items. */
Register emit_collect(Emitter *emitter, Node *node, const Type *element);
Register emit_list(Emitter *emitter, Node *node);
Register emit_tuple(Emitter *emitter, Nodes members);
Register emit_function(Emitter *emitter, Node *node);

/* emit_text.c */

Register emit_text_function(Emitter *emitter, Node *call);

/* Notes that people will read the node's value, before it is emitted. */
void emit_mark_shown(Node *node);

/* emit_text_table.c: the same call in a game, which looks its result up. */

Register emit_text_table(Emitter *emitter, Node *call);

/* emit_statement.c */

void emit_statement(Emitter *emitter, Node *node);
void emit_assign(Emitter *emitter, Node *target, Node *value, unsigned later_effects);

/* emit_call.c */

Register emit_call(Emitter *emitter, Node *call);
void emit_call_jump(Emitter *emitter, Node *call, bool sense, Target target);
void emit_return(Emitter *emitter, Node *value);
Register emit_card_effect(Emitter *emitter, Node *call);
Subroutine emit_new_subroutine(Emitter *emitter, ValueKind result);

/* Has the subroutine save its registers when it recurses, unless `recursion` is NULL. */
void emit_make_reentrant(Emitter *emitter, Subroutine *subroutine, Recursion *recursion,
                         const char *name);

/* The routine as a subroutine, which is emitted among the pending ones. */
const Subroutine *emit_subroutine_of(Emitter *emitter, Routine *routine);

/* Gives the register that then holds the result. `routine` may be NULL if there are no `values`. */
Register emit_invoke(Emitter *emitter, const Subroutine *subroutine, const Routine *routine,
                     const Register *values);

/* Starts code with registers of its own. */
void emit_begin_subroutine(Emitter *emitter, const Subroutine *subroutine);
void emit_pending_routines(Emitter *emitter);

/* emit_builtin.c */

Register emit_builtin(Emitter *emitter, Node *node);

/* emit_cards.c */

Register emit_card_named(Emitter *emitter, Node *id, size_t earlier);
Register emit_cards_named(Emitter *emitter, Nodes ids);

/* The identity that `create` gives a card of this id. */
Register emit_created_identity(Emitter *emitter, Node *id);

/* Fails, where cards can leave the game, if this one has. */
void emit_need_in_game(Emitter *emitter, Register card);

/* emit_later.c */

/* Before and after all other code. */
void emit_deferring_begin(Emitter *emitter, Recursion *recursion);
void emit_deferring_end(Emitter *emitter);

void emit_later(Emitter *emitter, Node *node);

/* An action's `do`, and then the calls that it has queued. */
void emit_do(Emitter *emitter, const Node *action);

/* Runs the calls that were queued outside any action, unless an action is under way. */
void emit_calls_due(Emitter *emitter);

/* emit_question.c and emit_draw.c */

void emit_choice(Emitter *emitter, const Frame *frame);
Register emit_choose(Emitter *emitter, Node *node);

/* Code that draws one of the actions' moves evenly and jumps to its branch's `take_at`. It runs on
 * into what follows, which must list the moves, where that is the better way. */
void emit_draw(Emitter *emitter, Nodes actions, size_t first_branch);

#endif
