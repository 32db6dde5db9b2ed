#include "render/automatic/automatic.h"

#include "core/cards/phrasebook.h"
#include "render/automatic/roles.h"
#include "render/base/capitals.h"
#include "schema/layout/colour.h"

#include <math.h>
#include <string.h>

/* The panel takes all the room that the words leave. */
enum { FULL_PANEL = 100 };

/* A card that has only a word shows it large, if it has no more letters than this. */
enum { LONGEST_EMBLEM = 16 };

struct Automatic {
    const Deck *deck;
    const Role *roles;
    size_t fields[ROLE_COLOUR + 1]; /* who has each single role, or NOT_FOUND */
    Size card;
    Outline outline;
    Box inner;           /* the room for words on a round card or a hex */
    double scale;        /* of the type, against a poker card's */
    size_t longest_text; /* on any card, in characters */
};

/* Kinds differ in shape as well as colour, for players who cannot tell the colours apart. */
typedef struct KindStyle {
    const char *word, *colour, *symbol;
} KindStyle;

static const KindStyle looks[] = {
    {"", "#1f6f9c", "●"}, {"", "#c2491d", "▲"}, {"", "#2b7d4f", "■"}, {"", "#7b4397", "◆"},
    {"", "#a86b00", "★"}, {"", "#b32d63", "✚"}, {"", "#13797a", "▼"}, {"", "#5b5f2a", "✿"},
    {"", "#3f4a9e", "✦"}, {"", "#7a4a32", "◐"}, {"", "#4d5560", "✖"}, {"", "#8e2430", "◎"},
};

/* Words that say how they look. The commonest colours are gentler here than in CSS. */
static const KindStyle known_looks[] = {
    {"hearts", "#c0262d", "♥"},  {"diamonds", "#c0262d", "♦"}, {"clubs", "#23272e", "♣"},
    {"spades", "#23272e", "♠"},  {"red", "#c9302c", NULL},     {"blue", "#1f62b8", NULL},
    {"green", "#2b8a4b", NULL},  {"yellow", "#f2c12e", NULL},  {"orange", "#ee7f1b", NULL},
    {"purple", "#7b4397", NULL}, {"pink", "#e66aa2", NULL},    {"brown", "#7a4a32", NULL},
};

static size_t text_length(const Automatic *plan, const Card *card) {
    enum { LINE = 30 };
    size_t length = 0;
    for (size_t i = 0; i < plan->deck->fields.count; i++) {
        if (plan->roles[i] == ROLE_PROSE && card->values[i].kind == DATUM_TEXT)
            length += (size_t)g_utf8_strlen(card->values[i].text, -1) + LINE / 2;
        else if (plan->roles[i] == ROLE_DETAIL)
            length += LINE;
    }
    return length;
}

/* The width of the coloured rim of a round card or a hex. */
static double token_rim(Size card) {
    return 0.06 * fmin(card.width, card.height);
}

const char *stamp_box(Arena *arena, const Layout *layout, const char *stamp) {
    const double height = 2.4, step = 0.1;
    Outline outline = outline_of(layout);
    Size card = layout->size;
    long letters = MIN(g_utf8_strlen(stamp, -1), 30);
    double width = 2 + 1.1 * (double)letters, foot = layout->safe / 3;
    if (outline_is_plain(outline))
        return arena_printf(arena, "0, safe / 3, 2 + 1.1 * %ld, %g", letters, height);
    width = fmin(width, outline_extent(outline).width / 2);
    while (foot < card.height / 2 &&
           outline_depth(outline, (Point){(card.width - width) / 2, card.height - foot}) <
               layout->safe / 3 - step)
        foot += step;
    return arena_printf(arena, "0, %.3f, %.3f, %g", foot, width, height);
}

const Automatic *automatic_plan(Arena *arena, const Deck *deck, const Layout *layout) {
    Size card = layout->size;
    Automatic *plan = ARENA_NEW(arena, Automatic);
    Size poker = card_sizes[0].size;
    *plan = (Automatic){.deck = deck, .roles = roles_of(arena, deck), .card = card};
    plan->outline = outline_of(layout);
    plan->inner = outline_inner_box(plan->outline, fmax(layout->safe, 1.3 * token_rim(card)));
    plan->scale = fmin(card.width / poker.width, card.height / poker.height);
    for (Role role = 0; role <= ROLE_COLOUR; role++)
        plan->fields[role] = NOT_FOUND;
    for (size_t i = 0; i < deck->fields.count; i++)
        if (plan->roles[i] <= ROLE_COLOUR)
            plan->fields[plan->roles[i]] = i;
    VECTOR_EACH (each, deck->cards)
        plan->longest_text = MAX(plan->longest_text, text_length(plan, each));
    return plan;
}

/* One face's bindings in the making. */
typedef struct BindingBuilder {
    const Automatic *plan;
    const Card *card;
    Arena *arena;
    Bindings bindings;
} BindingBuilder;

static void give(BindingBuilder *builder, const char *name, Datum value) {
    VECTOR_PUSH(builder->arena, builder->bindings, (Binding){name, value, NULL});
}

static void bind_list(BindingBuilder *builder, const char *name, Data list) {
    give(builder, name,
         (Datum){.kind = DATUM_LIST, .count = (uint32_t)list.count, .items = list.items});
}

static void bind_size(BindingBuilder *builder, const char *name, double points) {
    give(builder, name, datum_number(lround(fmax(7, points * builder->plan->scale))));
}

static void bind_colour(BindingBuilder *builder, const char *name, Colour colour) {
    give(builder, name, datum_text(arena_strdup(builder->arena, colour_code(colour).text)));
}

static const char *field_title(const BindingBuilder *builder, size_t field) {
    const Field *named = &builder->plan->deck->fields.items[field];
    return capitalised(builder->arena,
                       phrasebook_label(builder->arena, NULL, named->name, named->heading));
}

static Datum value_of(const BindingBuilder *builder, size_t field) {
    return field == NOT_FOUND ? (Datum){0} : builder->card->values[field];
}

/* A set's or list's members, a single value as the only one, and nothing for none. */
static Data members_of(const BindingBuilder *builder, size_t field) {
    Datum value = value_of(builder, field);
    Data members = {0};
    bool several = value.kind == DATUM_SET || value.kind == DATUM_LIST;
    for (size_t i = 0; i < (several ? value.count : value.kind != DATUM_NONE); i++)
        VECTOR_PUSH(builder->arena, members, several ? value.items[i] : value);
    return members;
}

static void join(Buffer *out, const char *separator, const char *text) {
    if (*text)
        buffer_printf(out, "%s%s", out->length ? separator : "", text);
}

static const char *words_of(const BindingBuilder *builder, size_t field) {
    Buffer words = {.arena = builder->arena};
    Data members = members_of(builder, field);
    VECTOR_EACH (member, members) {
        Buffer word = {.arena = builder->arena};
        const Deck *deck = builder->plan->deck;
        card_write_value(&word, deck, builder->card, &deck->fields.items[field], *member, "", "");
        join(&words, ", ", buffer_text(&word));
    }
    return buffer_text(&words);
}

static KindStyle style_of(const BindingBuilder *builder, size_t field, Datum value) {
    size_t place = data_find(&builder->plan->deck->fields.items[field].values, value);
    KindStyle style = looks[place % COUNT_OF(looks)];
    Colour named;
    if (value.kind != DATUM_TEXT)
        return style;
    for (const KindStyle *known = known_looks; known < known_looks + COUNT_OF(known_looks); known++)
        if (g_ascii_strcasecmp(value.text, known->word) == 0)
            return (KindStyle){known->word, known->colour,
                               known->symbol ? known->symbol : style.symbol};
    if (colour_parse(value.text, &named) && named.alpha == 1)
        style.colour = value.text;
    return style;
}

/* Binds the colours that a field's value stands for, and gives its symbols. */
static const char *bind_look(BindingBuilder *builder, size_t field, const char *own_colour) {
    enum { MOST_SYMBOLS = 4 };
    Buffer symbols = {.arena = builder->arena};
    Data members = members_of(builder, field);
    Colour paint;
    colour_parse(members.count ? style_of(builder, field, members.items[0]).colour : "#2f4a66",
                 &paint);
    colour_parse(own_colour, &paint);
    for (size_t i = 0; i < MIN(members.count, MOST_SYMBOLS); i++)
        buffer_add(&symbols, style_of(builder, field, members.items[i]).symbol);
    Colour ink = colour_darken(paint, WHITE, 5);
    bind_colour(builder, "paint", paint);
    bind_colour(builder, "ink", ink);
    bind_colour(builder, "lustre", colour_over(WHITE, 0.14, ink));
    bind_colour(builder, "wash", colour_over(ink, 0.22, WHITE));
    bind_colour(builder, "mist", colour_over(ink, 0.07, WHITE));
    return buffer_text(&symbols);
}

static bool is_shown_on_back(const Field *field) {
    return field->on_back && !field->built_in;
}

/* Binds the names and the values of the fields that have a role, or else of those on the back. */
static void bind_fields(BindingBuilder *builder, const char *names_as, const char *values_as,
                        Role role) {
    const Deck *deck = builder->plan->deck;
    Data names = {0}, values = {0};
    for (size_t i = 0; i < deck->fields.count; i++) {
        Datum value = value_of(builder, i);
        bool wanted = role == ROLE_NONE ? is_shown_on_back(&deck->fields.items[i])
                                        : builder->plan->roles[i] == role;
        const char *words = wanted ? words_of(builder, i) : "";
        if (!*words || (value.kind == DATUM_BOOL && !value.number))
            continue;
        VECTOR_PUSH(builder->arena, names, datum_text(field_title(builder, i)));
        VECTOR_PUSH(builder->arena, values, datum_text(value.kind == DATUM_BOOL ? "✓" : words));
    }
    bind_list(builder, names_as, names);
    bind_list(builder, values_as, values);
}

static const char *initial_of(Arena *arena, const char *text) {
    return capitalised(
        arena, arena_strndup(arena, text, *text ? (size_t)(g_utf8_next_char(text) - text) : 0));
}

/* Binds the corner, the title and the caption, and gives the emblem. */
static const char *bind_heading(BindingBuilder *builder, const char *symbols, bool has_prose) {
    const size_t *fields = builder->plan->fields;
    Arena *arena = builder->arena;
    const char *title = words_of(builder, fields[ROLE_TITLE]);
    const char *number = words_of(builder, fields[ROLE_NUMBER]);
    bool labelled = g_unichar_isalpha(g_utf8_get_char(number));
    const char *corner = labelled ? initial_of(arena, number) : number;
    Buffer kind = {.arena = arena}, caption = {.arena = arena};
    join(&kind, "", capitalised(arena, words_of(builder, fields[ROLE_KIND])));
    bool untitled = !*title;
    if (untitled)
        title = kind.length ? buffer_text(&kind) : has_prose || *number ? "" : builder->card->id;
    else if (kind.length)
        buffer_printf(&caption, "%s %s", symbols, buffer_text(&kind));
    if (*number)
        join(&caption, "  ·  ",
             labelled
                 ? capitalised(arena, number)
                 : arena_printf(arena, "%s %s", field_title(builder, fields[ROLE_NUMBER]), number));
    give(builder, "corner", datum_text(corner));
    give(builder, "badge",
         datum_text(*symbols && *number ? arena_printf(arena, "%s %s", symbols, number)
                    : *number           ? number
                                        : symbols));
    give(builder, "title", datum_text(title));
    give(builder, "title_align", datum_text(*corner ? "left" : "center"));
    give(builder, "caption", datum_text(buffer_text(&caption)));
    if (!has_prose && !*corner && !*symbols && g_utf8_strlen(title, -1) <= LONGEST_EMBLEM)
        return title;
    if (!has_prose && *corner)
        return *symbols ? arena_printf(arena, "%s\n%s", corner, symbols) : corner;
    return *symbols ? symbols : initial_of(arena, title);
}

/* The share of the card for the picture or emblem, in hundredths; the same on every card. */
static int panel_share(const Automatic *plan, bool has_prose) {
    double crowding = (double)plan->longest_text / (plan->scale * plan->scale);
    bool has_picture = plan->fields[ROLE_PICTURE] != NOT_FOUND;
    if (!has_prose && crowding < 200)
        return FULL_PANEL;
    if (!has_picture && plan->fields[ROLE_TITLE] == NOT_FOUND &&
        plan->fields[ROLE_KIND] == NOT_FOUND)
        return 0;
    return crowding < 130 ? 36 : crowding < 260 ? 26 : has_picture ? 20 : 0;
}

static void bind_front(BindingBuilder *builder) {
    const Automatic *plan = builder->plan;
    Buffer prose = {.arena = builder->arena};
    bool has_prose = false;
    for (size_t i = 0; i < plan->deck->fields.count; i++)
        if (plan->roles[i] == ROLE_PROSE) {
            has_prose = true;
            const char *tagged = builder->card->tagged ? builder->card->tagged[i] : NULL;
            join(&prose, "\n", tagged ? tagged : words_of(builder, i));
        }
    const char *symbols =
        bind_look(builder, plan->fields[ROLE_KIND], words_of(builder, plan->fields[ROLE_COLOUR]));
    int panel = panel_share(plan, has_prose);
    Datum picture = value_of(builder, plan->fields[ROLE_PICTURE]);
    give(builder, "emblem", datum_text(bind_heading(builder, symbols, has_prose)));
    give(builder, "prose", datum_text(buffer_text(&prose)));
    give(builder, "picture", picture.kind == DATUM_TEXT ? picture : datum_text(""));
    give(builder, "panel",
         datum_text(panel == FULL_PANEL ? "fill"
                    : panel             ? arena_printf(builder->arena, "%d%%", panel)
                                        : ""));
    bind_size(builder, "emblem_size", panel == FULL_PANEL ? 64 : 1.4 * panel);
    bind_size(builder, "body", panel == 0 && plan->longest_text < 160 ? 14 : 10);
    bind_fields(builder, "names", "details", ROLE_DETAIL);
    bind_fields(builder, "captions", "figures", ROLE_FIGURE);
}

/* Reads only the fields that backs show. */
static void bind_back(BindingBuilder *builder) {
    const Deck *deck = builder->plan->deck;
    size_t shown = NOT_FOUND;
    for (size_t i = deck->fields.count; i-- > 0;)
        if (is_shown_on_back(&deck->fields.items[i]))
            shown = i;
    give(builder, "emblem", datum_text(bind_look(builder, shown, "")));
    give(builder, "title", datum_text(deck->name ? capitalised(builder->arena, deck->name) : ""));
    give(builder, "across",
         datum_number(builder->plan->card.width > builder->plan->card.height ? 9 : 6));
    bind_size(builder, "body", 11);
    bind_fields(builder, "names", "details", ROLE_NONE);
}

static void bind_token(BindingBuilder *builder) {
    const Automatic *plan = builder->plan;
    Box inner = plan->inner;
    Buffer hexagon = {.arena = builder->arena};
    Point corners[HEX_CORNERS];
    outline_hex_corners(plan->outline, -token_rim(plan->card), corners);
    for (int i = 0; plan->outline.shape == CARD_HEX && i < HEX_CORNERS; i++)
        buffer_printf(&hexagon, "%s%.3f, %.3f", i ? ", " : "", corners[i].x, corners[i].y);
    give(builder, "hexagon", datum_text(buffer_text(&hexagon)));
    give(builder, "inner",
         datum_text(arena_printf(builder->arena, "%.3f, %.3f, %.3f, %.3f", inner.x, inner.y,
                                 inner.width, inner.height)));
    bind_size(builder, "badge_size", 64);
    bind_size(builder, "title_size", 28);
}

Bindings automatic_bindings(const Automatic *plan, const Card *card, Side side, Arena *arena) {
    BindingBuilder builder = {.plan = plan, .card = card, .arena = arena};
    bind_size(&builder, "large", 18);
    bind_size(&builder, "heading", 14);
    bind_size(&builder, "small", 8.4);
    if (plan->outline.shape != CARD_RECT)
        bind_token(&builder);
    if (side == SIDE_FRONT)
        bind_front(&builder);
    else
        bind_back(&builder);
    return builder.bindings;
}
