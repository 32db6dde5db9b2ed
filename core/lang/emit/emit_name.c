#include "core/lang/emit/emitter.h"

static void emit_audit_use(Emitter *emitter, Register shadow, Register home) {
    if (shadow)
        EMIT(emitter, AUDIT_USE, .a = shadow, .b = home);
}

static Register emit_variable(Emitter *emitter, const Node *node) {
    const Variable *variable = node->variable;
    if (node->maybe_unassigned) {
        Template message = {0};
        emit_add_piece(emitter, &message,
                       arena_printf(emitter->arena, "`%s` has no value yet", variable->name), 0,
                       NULL);
        EMIT(emitter, ASSIGNED, .a = variable->home,
             .k = emit_failure(emitter, &code_not_assigned, message,
                               "give it a value at the start of the rule, if only `none`"));
    }
    emit_audit_use(emitter, variable->shadow, variable->home);
    return variable->home;
}

static Register emit_zone_number(Emitter *emitter, ZoneRef zone) {
    int64_t known;
    if (emit_known(emitter, zone.base, &known))
        return emit_constant(emitter, known + zone.offset);
    return zone.offset ? EMIT_RESULT(emitter, KIND_PLAIN, OFFSET, .b = zone.base, .k = zone.offset)
                       : zone.base;
}

/* For a row, gives its first zone. */
ZoneRef emit_zone(Emitter *emitter, Node *node) {
    if (node->meaning != MEANS_ZONE)
        return (ZoneRef){emit_present(emitter, node), 0};
    const ZoneGroup *group = &emitter->symbols->zones.items[node->index];
    Register seat = node->left ? emit_present(emitter, node->left) : emit_constant(emitter, 0);
    if (group->copies != 1)
        seat = emit_arithmetic(emitter, OP_MULTIPLY, seat,
                               emit_constant(emitter, (int64_t)group->copies));
    return (ZoneRef){seat, (int32_t)group->first};
}

Register emit_name(Emitter *emitter, Node *node) {
    const Symbols *symbols = emitter->symbols;
    switch (node->meaning) {
    case MEANS_VARIABLE:
        return emit_variable(emitter, node);
    case MEANS_ME:
        return REGISTER_ME;
    case MEANS_PLAYERS:
        return emit_constant(emitter, emit_players_list(emitter));
    case MEANS_STATE:
        emit_audit_use(emitter, symbols->state.items[node->index].shadow,
                       symbols->state.items[node->index].first);
        return symbols->state.items[node->index].first;
    case MEANS_OPTION:
        return emit_constant(
            emitter,
            bytecode_encode(emitter->out, symbols->options.items[node->index].value, node->type));
    default:
        return emit_zone_number(emitter, emit_zone(emitter, node));
    }
}

Register emit_field(Emitter *emitter, Register card, size_t field) {
    if (emitter->audit)
        EMIT(emitter, AUDIT_IDENTITY, .a = card,
             .k = field < emitter->symbols->id_field ? (int32_t)field : -1);
    return EMIT_RESULT(emitter, value_kind(emitter->symbols->fields[field].type), FIELD, .b = card,
                       .k = emit_field_table(emitter, field));
}

Register emit_table(Emitter *emitter, ValueKind kind, int32_t table, Register index) {
    int64_t known;
    if (!emitter->dead && emit_known(emitter, index, &known))
        return emit_constant(emitter, emitter->out->constants.items[table + known]);
    return EMIT_RESULT(emitter, kind, TABLE, .b = index, .k = table);
}

Register emit_member(Emitter *emitter, Node *node) {
    if (node->meaning == MEANS_VARIABLE || node->meaning == MEANS_ZONE)
        return emit_name(emitter, node);
    if (node->meaning == MEANS_TOP) {
        ZoneRef zone = emit_zone(emitter, node->left);
        return EMIT_RESULT(emitter, KIND_CARD, TOP, .b = zone.base, .k = zone.offset);
    }
    Register object = emit_present(emitter, node->left);
    switch (node->meaning) {
    case MEANS_NOTHING:
    case MEANS_SEAT:
        return object;
    case MEANS_FIELD:
        return emit_field(emitter, object, node->index);
    case MEANS_STATE:
        emit_audit_use(emitter, emitter->symbols->state.items[node->index].shadow,
                       emit_constant(emitter, VALUE_NONE));
        return EMIT_RESULT(emitter, value_kind(node->type), LOAD, .b = object,
                           .k = emitter->symbols->state.items[node->index].first);
    case MEANS_PLACE:
        object = EMIT_RESULT(emitter, KIND_PLAIN, PLACE, .b = object);
        return node->type->maybe_none
                   ? emit_table(emitter, KIND_PLAIN, emit_zone_table(emitter, MEANS_PLACE), object)
                   : object;
    case MEANS_FACTION:
        return EMIT_RESULT(
            emitter, KIND_TEXT, ITEM,
            .b = emit_constant(emitter, emit_domain_list(emitter, node->type->domain)),
            .c = EMIT_RESULT(emitter, KIND_PLAIN, FACTION, .b = object));
    case MEANS_HOME:
        if (emitter->audit)
            EMIT(emitter, AUDIT_IDENTITY, .a = object, .k = -1);
        return EMIT_RESULT(emitter, KIND_PLAIN, FIELD, .b = object, .k = emit_home_table(emitter));
    case MEANS_ONLY_DECK:
        return emit_constant(
            emitter,
            bytecode_encode(emitter->out, node->type->domain->values.items[0], node->type));
    case MEANS_CARD_INDEX:
        emit_need_in_game(emitter, object);
        return EMIT_RESULT(emitter, KIND_PLAIN, INDEX, .b = object);
    case MEANS_CARD_OWNER: {
        Register zone = EMIT_RESULT(emitter, KIND_PLAIN, PLACE, .b = object);
        return emit_table(emitter, KIND_PLAIN, emit_zone_table(emitter, MEANS_ZONE_OWNER), zone);
    }
    case MEANS_ZONE_OWNER:
        return emit_table(emitter, KIND_PLAIN, emit_zone_table(emitter, MEANS_ZONE_OWNER), object);
    default:
        return emit_table(emitter, value_kind(node->type), emit_seat_table(emitter, node->meaning),
                          object);
    }
}

Register emit_find(Emitter *emitter, Register list, Node *item, const char *before,
                   const char *after, const char *help) {
    Register wanted = emit_value(emitter, item);
    Register found = EMIT_RESULT(emitter, KIND_PLAIN, FIND, .b = list, .c = wanted);
    Template message = {0};
    emit_add_piece(emitter, &message, arena_printf(emitter->arena, "%s`", before), wanted,
                   item->type);
    emit_add_piece(emitter, &message, arena_printf(emitter->arena, "`%s", after), 0, NULL);
    EMIT(emitter, NEED, .a = found, .k = emit_failure(emitter, &code_out_of_range, message, help));
    return found;
}

static Register emit_lookup(Emitter *emitter, Node *node) {
    const char *name = emitter->symbols->deck->lookups.items[node->index].name;
    Node *key = node->right;
    /* A card with no value in a text field finds the entry `none`, if the table has one. */
    if (key->type->kind == TYPE_TEXT && key->type->maybe_none) {
        Register text = emit_duplicate(emitter, KIND_TEXT, emit_value(emitter, key));
        Target present = emit_target(emitter);
        emit_compare(emitter, OP_IF_UNEQUAL, text, emit_constant(emitter, VALUE_NONE), present);
        emit_copy(emitter, text,
                  emit_constant(emitter, (int64_t)names_add(emitter->out->texts, "none")));
        emit_bind(emitter, present);
        key = emit_pin(emitter, text, key->type, key->span);
    }
    Register keys = emit_constant(emitter, emit_lookup_list(emitter, node->index, key->type));
    Register found = emit_find(emitter, keys, key,
                               arena_printf(emitter->arena, "the table `%s` has no entry ", name),
                               "", "add the entry under `tables` in the deck");
    return EMIT_RESULT(emitter, value_kind(node->type), ITEM,
                       .b = emit_constant(emitter, emit_lookup_list(emitter, node->index, NULL)),
                       .c = found);
}

static Register emit_keyed_zone(Emitter *emitter, Node *node) {
    const ZoneGroup *group = node->left->type->row;
    Register first = emit_keep(emitter, emit_present(emitter, node->left), node->right->effects);
    Register keys = emit_constant(emitter, emit_domain_list(emitter, group->keys));
    Register found =
        emit_find(emitter, keys, node->right,
                  arena_printf(emitter->arena, "`%s` has no zone for ", group->spec->name), "",
                  "use one of the values of the field in its `copies`");
    return emit_arithmetic(emitter, OP_ADD, first, found);
}

Register emit_position(Emitter *emitter, Node *index, const Sequence *sequence) {
    Register position = emit_present(emitter, index);
    if (index->kind != NODE_NUMBER || index->number >= 0)
        return position;
    return emit_arithmetic(emitter, OP_ADD, emit_length(emitter, sequence), position);
}

Register emit_index(Emitter *emitter, Node *node) {
    if (node->meaning == MEANS_NOTHING)
        return emit_present(emitter, node->left);
    if (node->meaning == MEANS_LOOKUP)
        return emit_lookup(emitter, node);
    if (node->meaning == MEANS_KEYED_ZONE)
        return emit_keyed_zone(emitter, node);
    Sequence sequence =
        emit_sequence(emitter, node->left, node->right->effects & ~(unsigned)EFFECT_MOVES_CARDS);
    sequence.element = node->type;
    return emit_item(emitter, &sequence, emit_position(emitter, node->right, &sequence));
}
