/* Questions. Besides the ASK at which a game stops, each has code that lists its moves, draws one
 * and writes its text, and a branch for each action, at which the game goes on. */
#include "core/lang/emit/emitter.h"

#include <assert.h>

static void list_variables(Emitter *emitter, Node *pattern, Variables *variables) {
    VECTOR_EACH (part, pattern->items)
        list_variables(emitter, *part, variables);
    if (pattern->kind == NODE_NAME)
        VECTOR_PUSH(emitter->arena, *variables, pattern->variable);
}

static Variables picks_of(Emitter *emitter, const Node *action) {
    Variables variables = {0};
    VECTOR_EACH (clause, action->items)
        list_variables(emitter, (*clause)->left, &variables);
    return variables;
}

static Branch *branch_at(const Emitter *emitter, size_t index) {
    return &emitter->out->branches.items[index];
}

/* From here on, the action's picks are those of the move taken. */
static void use_picked(Emitter *emitter, const Node *action, size_t branch) {
    Variables variables = picks_of(emitter, action);
    for (size_t i = 0; i < variables.count; i++)
        variables.items[i]->home = branch_at(emitter, branch)->picks.items[i].picked;
}

/* One action may be compiled several times; reports count it once. */
static size_t action_number(Emitter *emitter, const char *choice, const Node *action) {
    Span span = action->span;
    const char *key =
        choice ? arena_printf(emitter->arena, "%s.%s", choice, action->name)
               : arena_printf(emitter->arena, "%s %u %s", span.source ? span.source->path : "",
                              span.start, action->name);
    size_t number = names_add(&emitter->action_names, key);
    if (number == emitter->program->actions.count)
        VECTOR_PUSH(emitter->arena, emitter->program->actions,
                    (Action){choice, action->name, span});
    return number;
}

static void add_branch(Emitter *emitter, const char *choice, const Node *action) {
    Branch branch = {.action = action_number(emitter, choice, action),
                     .take_at = emit_target(emitter)};
    emitter->targets.items[branch.take_at].entry = true;
    Variables variables = picks_of(emitter, action);
    VECTOR_EACH (variable, variables) {
        ValueKind kind = value_kind((*variable)->type);
        branch.picks_lists |= kind == KIND_LIST;
        VECTOR_PUSH(emitter->arena, branch.picks,
                    (Pick){.picked = emit_temporary(emitter, kind),
                           .kind = kind,
                           .type = (*variable)->type});
    }
    branch.rate_at =
        ARENA_ARRAY(emitter->arena, uint32_t, emitter->symbols->variant->strategies.count);
    VECTOR_PUSH(emitter->arena, emitter->out->branches, branch);
}

static void emit_listing(Emitter *emitter, const Node *action, size_t branch) {
    size_t mark = emitter->held.count;
    Span outer = emitter->span;
    emitter->span = action->items.count ? action->items.items[0]->span : action->span;
    Loop loop = emit_loop_start(emitter);
    emit_clauses(emitter, &loop, action->items, 0);
    if (action->left)
        emit_jump_if(emitter, action->left, false, emit_loop_next(&loop));
    Variables variables = picks_of(emitter, action);
    for (size_t i = 0; i < variables.count; i++)
        branch_at(emitter, branch)->picks.items[i].candidate = variables.items[i]->home;
    EMIT(emitter, OFFER, .k = (int32_t)branch);
    emit_loop_close(emitter, &loop);
    emitter->span = outer;
    emit_release(emitter, mark);
}

/* An entry that writes `text` or, without one, `name` and the branch's picks. */
static Target emit_text_entry(Emitter *emitter, Node *text, const char *name,
                              const Branch *branch) {
    size_t mark = emitter->held.count;
    Target entry = emit_landing(emitter, true);
    Template template = text ? emit_template(emitter, text) : (Template){0};
    if (!text)
        emit_add_piece(emitter, &template, name, 0, NULL);
    for (size_t i = 0; !text && branch && i < branch->picks.count; i++)
        emit_add_piece(emitter, &template,
                       i       ? ", "
                       : *name ? " "
                               : "",
                       branch->picks.items[i].picked, branch->picks.items[i].type);
    emit_write(emitter, template);
    EMIT(emitter, HALT, .a = 0);
    emit_release(emitter, mark);
    return entry;
}

static void emit_move_entries(Emitter *emitter, const Node *action, size_t branch, bool named) {
    use_picked(emitter, action, branch);
    Target text_at = emit_text_entry(emitter, action->third,
                                     named                 ? action->name
                                     : action->items.count ? ""
                                                           : "none",
                                     branch_at(emitter, branch));
    branch_at(emitter, branch)->text_at = text_at;
    for (size_t i = 0; i < emitter->symbols->variant->strategies.count; i++) {
        Node *rating = action->arguments.count ? action->arguments.items[i] : NULL;
        size_t mark = emitter->held.count;
        branch_at(emitter, branch)->rate_at[i] = rating ? emit_landing(emitter, true) : NO_ENTRY;
        if (!rating)
            continue;
        emit_store(emitter, emitter->out->result, emit_present(emitter, rating), mark);
        EMIT(emitter, HALT, .a = 0);
    }
}

/* Emits all but the branches, and gives the number of the first. */
static size_t emit_question(Emitter *emitter, Question question, Nodes actions, Node *prompt,
                            Register actor) {
    size_t first = emitter->out->branches.count;
    VECTOR_EACH (action, actions)
        add_branch(emitter, question.choice, *action);
    question.back = emitter->back;
    question.first_branch = (uint32_t)first;
    question.draw_at = emit_target(emitter);
    emitter->targets.items[question.draw_at].entry = true;
    emitter->span = question.span;
    EMIT(emitter, ASK, .a = actor, .k = (int32_t)emitter->out->questions.count,
         .to = question.draw_at);
    emit_bind(emitter, question.draw_at);
    emit_draw(emitter, actions, first);
    question.list_at = emit_landing(emitter, true);
    EMIT(emitter, LIST_MOVES, .a = 0);
    for (size_t i = 0; i < actions.count; i++)
        emit_listing(emitter, actions.items[i], first + i);
    EMIT(emitter, LISTED, .a = 0);
    question.text_at =
        emit_text_entry(emitter, prompt, question.choice ? question.choice : "Choose", NULL);
    for (size_t i = 0; i < actions.count; i++)
        emit_move_entries(emitter, actions.items[i], first + i, question.choice != NULL);
    VECTOR_PUSH(emitter->arena, emitter->out->questions, question);
    return first;
}

static void emit_take(Emitter *emitter, const Node *action, size_t branch) {
    emit_bind(emitter, branch_at(emitter, branch)->take_at);
    EMIT(emitter, TAKE, .k = (int32_t)branch);
    /* State is public, so what it holds across a move is given away, read later or not. */
    VECTOR_EACH (state, emitter->symbols->state)
        if (state->shadow)
            EMIT(emitter, AUDIT_USE, .a = state->shadow, .b = emit_constant(emitter, VALUE_NONE));
    use_picked(emitter, action, branch);
}

/* Each player's move is kept until all have answered. */
static void emit_keep_answers(Emitter *emitter, Nodes actions, size_t first, Question *question,
                              Target again) {
    for (size_t i = 0; i < actions.count; i++) {
        emit_take(emitter, actions.items[i], first + i);
        VECTOR_EACH (pick, branch_at(emitter, first + i)->picks) {
            Register kept = emit_private(emitter, pick->kind, (size_t)emitter->program->players);
            VECTOR_PUSH(emitter->arena, question->kept, kept);
            EMIT(emitter, STORE, .a = pick->picked, .b = REGISTER_ME, .k = kept);
        }
        EMIT(emitter, STORE, .a = emit_constant(emitter, (int64_t)i), .b = REGISTER_ME,
             .k = question->answers);
        EMIT(emitter, REPEAT, .to = again);
    }
}

static void emit_kept_moves(Emitter *emitter, Nodes actions, size_t first, const Question *question,
                            Register seat) {
    size_t kept = 0;
    Register answer = EMIT_RESULT(emitter, KIND_PLAIN, LOAD, .b = seat, .k = question->answers);
    emit_copy(emitter, REGISTER_ME, seat);
    for (size_t i = 0; i < actions.count; i++) {
        Target other = emit_target(emitter);
        emit_compare(emitter, OP_IF_UNEQUAL, answer, emit_constant(emitter, (int64_t)i), other);
        VECTOR_EACH (pick, branch_at(emitter, first + i)->picks) {
            assert(kept < question->kept.count);
            EMIT(emitter, LOAD, .a = pick->picked, .b = seat, .k = question->kept.items[kept++]);
        }
        use_picked(emitter, actions.items[i], first + i);
        emit_do(emitter, actions.items[i]);
        emit_bind(emitter, other);
    }
}

static Register open_seats(Emitter *emitter, Loop *loop) {
    Node *players = node_new(emitter->arena, NODE_NAME, emitter->span);
    players->meaning = MEANS_PLAYERS;
    players->type = type_list(emitter->arena, type_plain(TYPE_PLAYER));
    return emit_value(emitter, emit_loop_open(emitter, loop, players, 0));
}

/* Asks whoever's answer is awaited until none is, which lets a sample forget answers and have them
 * given afresh. */
static void emit_together(Emitter *emitter, const Routine *routine, Question question) {
    Nodes actions = routine->body->items;
    const Variable *asked = routine->variables.items[routine->callee.parameters.count - 1];
    Register before = emit_duplicate(emitter, KIND_PLAIN, REGISTER_ME),
             awaited = emit_constant(emitter, ANSWER_AWAITED);
    question.simultaneous = true;
    question.answers = emit_private(emitter, KIND_PLAIN, (size_t)emitter->program->players);
    Loop loop;
    EMIT(emitter, STORE, .a = emit_constant(emitter, ANSWER_NOT_ASKED),
         .b = open_seats(emitter, &loop), .k = question.answers);
    emit_loop_close(emitter, &loop);
    Node *player = emit_loop_open(
        emitter, &loop, emit_pin(emitter, asked->home, asked->type, routine->called_at), 0);
    EMIT(emitter, STORE, .a = awaited, .b = emit_present(emitter, player), .k = question.answers);
    emit_loop_close(emitter, &loop);

    Target again = emit_landing(emitter, false);
    emit_copy(emitter, REGISTER_ME, open_seats(emitter, &loop));
    emit_compare(emitter, OP_IF_UNEQUAL,
                 EMIT_RESULT(emitter, KIND_PLAIN, LOAD, .b = REGISTER_ME, .k = question.answers),
                 awaited, emit_loop_next(&loop));
    size_t first = emit_question(emitter, question, actions, NULL, REGISTER_ME);
    emit_keep_answers(emitter, actions, first, &question, again);
    emitter->out->questions.items[emitter->out->questions.count - 1].kept = question.kept;
    emit_loop_close(emitter, &loop);

    emit_kept_moves(emitter, actions, first, &question, open_seats(emitter, &loop));
    emit_loop_close(emitter, &loop);
    emit_copy(emitter, REGISTER_ME, before);
}

void emit_choice(Emitter *emitter, const Frame *frame) {
    const Routine *routine = frame->routine;
    Question question = {.span = routine->body->span, .choice = routine->callee.name};
    for (size_t i = 0; i < routine->callee.parameters.count; i++) {
        const Variable *parameter = routine->variables.items[i];
        VECTOR_PUSH(emitter->arena, question.parameters,
                    (ChoiceParameter){parameter->home, parameter->type});
    }
    emit_calls_due(emitter);
    if (routine->callee.kind == ROUTINE_TOGETHER) {
        emit_together(emitter, routine, question);
        return;
    }
    Nodes actions = routine->body->items;
    size_t first = emit_question(emitter, question, actions, NULL, REGISTER_ME);
    for (size_t i = 0; i < actions.count; i++) {
        const Node *action = actions.items[i];
        emit_take(emitter, action, first + i);
        emit_do(emitter, action);
        EMIT(emitter, START, .a = frame->result,
             .b = emit_constant(emitter, (int64_t)names_add(emitter->out->texts, action->name)),
             .to = frame->done);
    }
}

/* `choose` is a choice of one action that picks from the list, and if optional one that does not.
 */
static Nodes choose_actions(Emitter *emitter, Node *node) {
    Node *list = node->arguments.items[0], *optional = node->arguments.items[3];
    const char *name = node_prompt(node);
    Node *clause = node_new(emitter->arena, NODE_CLAUSE, list->span);
    clause->left = emit_pin(emitter, 0, type_element(list->type), list->span);
    clause->left->kind = NODE_NAME;
    bool settled = node->arguments.items[2] && node->arguments.items[2]->effects & EFFECT_CHANGES;
    clause->right = settled || list->effects & EFFECT_CHANGES
                        ? emit_pinned(emitter, list, EFFECT_CHANGES)
                        : list;
    Nodes actions = {0};
    VECTOR_PUSH(emitter->arena, actions, node_named(emitter->arena, NODE_ACTION, node->span, name));
    VECTOR_PUSH(emitter->arena, actions.items[0]->items, clause);
    if (node->third) {
        clause->left->variable = node->third->left->variable;
        actions.items[0]->arguments = node->third->arguments;
    }
    if (optional) {
        VECTOR_PUSH(emitter->arena, actions,
                    node_named(emitter->arena, NODE_ACTION, node->span, name));
        actions.items[1]->left = emit_pinned(emitter, optional, EFFECT_CHANGES);
    }
    return actions;
}

Register emit_choose(Emitter *emitter, Node *node) {
    Node *by = node->arguments.items[2];
    Register chosen = emit_temporary(emitter, value_kind(node->type));
    size_t mark = emitter->held.count;
    Nodes actions = choose_actions(emitter, node);
    emit_calls_due(emitter);
    Register actor = by ? emit_present(emitter, by) : REGISTER_ME;
    if (emitter->dead)
        return chosen;
    size_t first = emit_question(emitter, (Question){.span = node->span}, actions,
                                 node->arguments.items[1], actor);
    Target done = emit_target(emitter);
    for (size_t i = 0; i < actions.count; i++) {
        emit_take(emitter, actions.items[i], first + i);
        EMIT(emitter, START, .a = chosen,
             .b = i ? emit_constant(emitter, VALUE_NONE)
                    : branch_at(emitter, first)->picks.items[0].picked,
             .to = done);
    }
    emit_bind(emitter, done);
    emit_release(emitter, mark);
    return chosen;
}
