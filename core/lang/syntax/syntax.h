/* The tree of a rule. The parser fills in the first half of each node and the typer the second; a
 * rule that is called in several ways is parsed once for each, so no node has two types. */
#ifndef CORE_LANG_SYNTAX_SYNTAX_H
#define CORE_LANG_SYNTAX_SYNTAX_H

#include "core/lang/syntax/lexer.h"

/* Each kind with the parts that it uses. */
typedef enum NodeKind {
    NODE_NUMBER, /* number */
    NODE_BOOL,   /* number */
    NODE_TEXT,   /* name is the value; inside is what stands between the quotes */
    NODE_NONE,
    NODE_NAME,      /* name */
    NODE_MEMBER,    /* left.name */
    NODE_INDEX,     /* left[right] */
    NODE_SLICE,     /* left[right:third], and the step if `items` has one */
    NODE_CALL,      /* name(items), or left.name(items) */
    NODE_BINARY,    /* left operator right */
    NODE_COMPARE,   /* items, each but the first with the operator before it in `relation` */
    NODE_AND,       /* left and right */
    NODE_OR,        /* left or right */
    NODE_NOT,       /* not left */
    NODE_EITHER,    /* right if left else third */
    NODE_LIST,      /* [items] */
    NODE_TUPLE,     /* (items) */
    NODE_GENERATOR, /* left items, which are clauses; `eager` in square brackets */
    NODE_CLAUSE,    /* for left in right if items */
    NODE_LAMBDA,    /* lambda left: right */
    NODE_TEMPLATE,  /* items: texts at even places, holes at odd ones */
    NODE_BLOCK,     /* items */
    NODE_ASSIGN,    /* left = right, or left operator= right */
    NODE_IF,        /* if left: right else: third */
    NODE_WHILE,     /* while left: right */
    NODE_FOR,       /* for left in right: third */
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_RETURN, /* return left */
    NODE_ASSERT, /* assert left, right */
    NODE_ACTION, /* items are the picks, as clauses; left `when`, right `do`, third `text` */
} NodeKind;

typedef enum Operator {
    OPERATOR_NONE,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_MODULO,
    OPERATOR_BOTH,
    OPERATOR_UNION,
    OPERATOR_EQUAL,
    OPERATOR_UNEQUAL,
    OPERATOR_LESS,
    OPERATOR_AT_MOST,
    OPERATOR_GREATER,
    OPERATOR_AT_LEAST,
    OPERATOR_IN,
    OPERATOR_NOT_IN,
    OPERATOR_MATCHES, /* equal, lists in any order: how `legal` finds a pick */
} Operator;

/* What running a node may do. */
typedef enum Effect {
    EFFECT_CHANGES = 1,
    EFFECT_MOVES_CARDS = 2,
    EFFECT_QUESTION = 4,
    EFFECT_READS_IDENTITY = 8,
    EFFECT_ASSIGNS = 16, /* to a local, which no caller sees */
    EFFECT_MIXES = 32,   /* draws from a bot's own stream, as only a strategy may */
    EFFECT_DEFERS = 64,  /* queues a call for the action that is under way */
    EFFECT_STOPS = 128,
    EFFECT_MOVES = EFFECT_CHANGES | EFFECT_MOVES_CARDS,
    EFFECT_ASKS = EFFECT_CHANGES | EFFECT_QUESTION,
} Effect;

typedef enum Builtin {
#define BUILTIN(symbol, ...) BUILTIN_##symbol,
#include "core/lang/syntax/builtins.def"
#undef BUILTIN
} Builtin;

/* What a name, a member, an index or a call turned out to be. */
typedef enum Meaning {
    MEANS_NOTHING, /* a part of something that is always none */
    MEANS_VARIABLE,
    MEANS_ME,
    MEANS_PLAYERS,
    MEANS_STATE,  /* index in the symbol table's state */
    MEANS_OPTION, /* index in its options */
    MEANS_ZONE,   /* index in its zones */
    MEANS_FIELD,  /* index in its fields */
    MEANS_LOOKUP, /* index in the deck's tables */
    MEANS_SEAT,
    MEANS_NEXT,
    MEANS_PREVIOUS,
    MEANS_TEAM,
    MEANS_TEAMMATES,
    MEANS_PARTNER,
    MEANS_FACTION,
    MEANS_HOME,
    MEANS_ONLY_DECK, /* `card.deck`, where the game has one */
    MEANS_PLACE,
    MEANS_CARD_OWNER,
    MEANS_CARD_INDEX,
    MEANS_TOP,
    MEANS_ZONE_OWNER,
    MEANS_ITEM,
    MEANS_KEYED_ZONE,
    MEANS_ROUTINE,
    MEANS_BUILTIN,
    MEANS_CARD_EFFECT, /* index of the field */
    MEANS_INDEX_OF,
} Meaning;

typedef struct Node Node;
typedef VECTOR(Node *) Nodes;

struct Node {
    NodeKind kind;
    Operator operation, relation;
    bool eager;
    unsigned height;
    Span span, name_span;
    const char *name;
    const char *keyword; /* of an argument given by name */
    int64_t number;
    SnippetSlice inside;
    Node *left, *right, *third;
    Nodes items;

    const struct Type *type;
    unsigned effects;
    Meaning meaning;
    Builtin builtin;
    size_t index;
    bool maybe_unassigned;
    bool shown; /* a function of text whose result is read by people, and so works on labels */
    struct Variable *variable;
    const struct Callee *callee;
    struct Routine *routine;
    /* A call's arguments in the order of the parameters, NULL where one is left out. For an
     * action, a call for each strategy; for a card's effect, one for each value of the field. */
    Nodes arguments;
};

Node *node_new(Arena *arena, NodeKind kind, Span span);
Node *node_named(Arena *arena, NodeKind kind, Span span, const char *name);

/* Whether `test` holds for the node or anything that the parser put below it. */
bool node_any(const Node *node, bool (*test)(const Node *node, void *context), void *context);

/* Whether a name, or a tuple of names, has this one. */
bool pattern_binds(const Node *pattern, const char *name);

bool node_reads(const Node *node, struct Variable *variable);
bool node_calls(const Node *node, Builtin builtin);

/* Whether it is a typed call of `upper`, `lower`, `replace`, `split` or `join`. */
static inline bool node_makes_text(const Node *node) {
    return node->kind == NODE_CALL && node->meaning == MEANS_BUILTIN &&
           node->builtin >= BUILTIN_UPPER;
}

/* The prompt of a typed `choose` as it was written, by which reports name it. */
const char *node_prompt(const Node *choose);

/* The node as it was written, if that is short and on one line; else `otherwise`. */
const char *node_spelling(Arena *arena, const Node *node, const char *otherwise);

const char *operator_sign(Operator operation);

/* A number, a truth, a text or `none`, as written. */
static inline bool node_is_literal(const Node *node) {
    return node->kind == NODE_NUMBER || node->kind == NODE_BOOL || node->kind == NODE_TEXT ||
           node->kind == NODE_NONE;
}

/* `<`, `<=`, `>` or `>=`. */
static inline bool operator_orders(Operator operation) {
    return operation == OPERATOR_LESS || operation == OPERATOR_AT_MOST ||
           operation == OPERATOR_GREATER || operation == OPERATOR_AT_LEAST;
}

/* `&` or `|`. */
static inline bool operator_joins_sets(Operator operation) {
    return operation == OPERATOR_BOTH || operation == OPERATOR_UNION;
}

#endif
