/* What follows a dot. */
#include "core/lang/types/typer.h"

#include <string.h>

/* What cards, players and zones have of their own. The designer's names come first. */
static const struct Member {
    const char *name;
    TypeKind of;
    Meaning meaning;
    TypeKind kind;
    bool maybe_none, needs_teams;
} MEMBERS[] = {
    {"seat", TYPE_PLAYER, MEANS_SEAT, TYPE_NUMBER, false, false},
    {"next", TYPE_PLAYER, MEANS_NEXT, TYPE_PLAYER, false, false},
    {"previous", TYPE_PLAYER, MEANS_PREVIOUS, TYPE_PLAYER, false, false},
    {"team", TYPE_PLAYER, MEANS_TEAM, TYPE_NUMBER, false, true},
    {"teammates", TYPE_PLAYER, MEANS_TEAMMATES, TYPE_LIST, false, true},
    {"partner", TYPE_PLAYER, MEANS_PARTNER, TYPE_PLAYER, true, true},
    {"faction", TYPE_PLAYER, MEANS_FACTION, TYPE_TEXT, false, false},
    {"home", TYPE_CARD, MEANS_HOME, TYPE_PLAYER, true, false},
    {"deck", TYPE_CARD, MEANS_ONLY_DECK, TYPE_TEXT, false, false},
    {"zone", TYPE_CARD, MEANS_PLACE, TYPE_ZONE, false, false},
    {"owner", TYPE_CARD, MEANS_CARD_OWNER, TYPE_PLAYER, true, false},
    {"index", TYPE_CARD, MEANS_CARD_INDEX, TYPE_NUMBER, false, false},
    {"top", TYPE_ZONE, MEANS_TOP, TYPE_CARD, true, false},
    {"owner", TYPE_ZONE, MEANS_ZONE_OWNER, TYPE_PLAYER, true, false},
};

static bool is_of_use(const Symbols *symbols, const struct Member *member) {
    if (member->meaning == MEANS_FACTION || member->meaning == MEANS_HOME)
        return symbols->deck->factions.count > 0;
    return member->meaning != MEANS_ONLY_DECK && (!member->needs_teams || symbols->variant->teams);
}

static void report_no_member(Typer *typer, const Node *node, const Type *object) {
    const Symbols *symbols = typer->symbols;
    Diagnostic *fault = typer_fail(typer, &code_unknown_name, node->name_span, "%s has no `%s`",
                                   type_describe(typer->arena, object), node->name);
    if (!fault)
        return;
    const Type *item = type_element(object);
    size_t field = names_find(&symbols->field_names, node->name);
    if (item && item->kind == TYPE_CARD && field != NOT_FOUND) {
        diag_help(fault,
                  symbols->fields[field].type->kind == TYPE_NUMBER
                      ? "each of its cards has one; to add them up, write `sum(c.%s for c in %s)`"
                      : "each of its cards has one; to list them, write `[c.%s for c in %s]`",
                  node->name, node_spelling(typer->arena, node->left, "cards"));
        return;
    }
    if (object->kind == TYPE_PLAYER &&
        (symbols_find_state(symbols, node->name, STATE_GAME) != NOT_FOUND ||
         symbols_find_zone(symbols, node->name, false) != NOT_FOUND)) {
        diag_help(fault,
                  "there is one `%s` for the whole table: write it alone, or declare it with `per: "
                  "player`",
                  node->name);
        return;
    }
    Names known = {.arena = typer->arena};
    for (size_t i = 0; object->kind == TYPE_CARD && i <= symbols->id_field; i++)
        names_add(&known, symbols->fields[i].name);
    VECTOR_EACH (group, symbols->zones)
        if (object->kind == TYPE_PLAYER && group->spec->per_player)
            names_add(&known, group->spec->name);
    VECTOR_EACH (state, symbols->state)
        if ((object->kind == TYPE_PLAYER && state->spec->scope == STATE_PLAYER) ||
            (object->kind == TYPE_CARD && state->spec->scope == STATE_CARD))
            names_add(&known, state->spec->name);
    for (size_t i = 0; i < COUNT_OF(MEMBERS); i++)
        if (MEMBERS[i].of == object->kind && is_of_use(symbols, &MEMBERS[i]))
            names_add(&known, MEMBERS[i].name);
    Buffer list = {.arena = typer->arena};
    VECTOR_EACH (name, known.texts)
        buffer_printf(&list, "%s%s", list.length ? ", " : "", *name);
    if (list.length)
        diag_help(fault, "it has: %s", buffer_text(&list));
    else
        diag_help(fault, item ? "take one item first, as in `xs[0]`; its length is `len(xs)`"
                              : "only cards, players and zones have parts");
    Suggestion nearest = {.typed = node->name};
    typer_offer_names(&nearest, &known);
    diag_suggest(fault, node->name_span, &nearest);
}

static const Type *member_type(Typer *typer, const struct Member *member) {
    const Symbols *symbols = typer->symbols;
    if (member->kind == TYPE_LIST)
        return type_list(typer->arena, type_plain(TYPE_PLAYER));
    if (member->kind == TYPE_TEXT)
        return type_in_domain(typer->arena, TYPE_TEXT,
                              member->meaning == MEANS_FACTION ? &symbols->factions
                                                               : &symbols->only_deck);
    const Type *type = type_plain(member->kind);
    return member->maybe_none || (member->meaning == MEANS_PLACE && symbols->loses_cards)
               ? type_or_none(typer->arena, type)
               : type;
}

static const Type *type_own_member(Typer *typer, Node *node, const Type *object) {
    for (const struct Member *member = MEMBERS; member < MEMBERS + COUNT_OF(MEMBERS); member++) {
        if (member->of != object->kind || strcmp(member->name, node->name) != 0)
            continue;
        if (member->needs_teams && !typer->symbols->variant->teams)
            diag_help(typer_fail(typer, &code_unknown_name, node->name_span,
                                 "a player has no `%s` in a game without teams", node->name),
                      "add `teams: 2` to the variant");
        if (member->meaning == MEANS_FACTION && !typer->symbols->deck->factions.count)
            diag_help(typer_fail(typer, &code_unknown_name, node->name_span,
                                 "a player has no `faction` in a game without factions"),
                      "say what each player brings under `factions`");
        if (member->meaning == MEANS_HOME)
            typer_effect(typer, node, EFFECT_READS_IDENTITY, NULL);
        return node_means(node, member->meaning, 0, member_type(typer, member));
    }
    report_no_member(typer, node, object);
    return type_plain(TYPE_UNKNOWN);
}

const Type *typer_member(Typer *typer, Node *node) {
    Symbols *symbols = typer->symbols;
    const Type *object = typer_value(typer, node->left);
    size_t index = symbols_find_zone(symbols, node->name, true);
    if (type_is_blank(object)) {
        if (index != NOT_FOUND)
            symbols->zones.items[index].used = true;
        return node_means(node, MEANS_NOTHING, 0, type_plain(TYPE_UNKNOWN));
    }
    if (object->kind == TYPE_PLAYER && index != NOT_FOUND)
        return typer_use_zone(symbols, node, index);
    if ((object->kind == TYPE_PLAYER || object->kind == TYPE_CARD) &&
        (index = symbols_find_state(symbols, node->name,
                                    object->kind == TYPE_CARD ? STATE_CARD : STATE_PLAYER)) !=
            NOT_FOUND)
        return node_means(node, MEANS_STATE, index, symbols->state.items[index].type);
    if (object->kind == TYPE_CARD &&
        (index = names_find(&symbols->field_names, node->name)) != NOT_FOUND) {
        typer_effect(typer, node, EFFECT_READS_IDENTITY, NULL);
        return node_means(node, MEANS_FIELD, index, symbols->fields[index].type);
    }
    return type_own_member(typer, node, object);
}
