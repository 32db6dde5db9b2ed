#include "render/rulebook/design.h"

#define BOLD_FONT DEFAULT_FAMILIES " Bold"

/* A long, narrow table is cut into panels that stand side by side. */
enum { MAX_PANELS = 3, MIN_PANEL_ROWS = 8, MAX_PANEL_ROWS = 36 };
enum { SMALLEST_TABLE_EM = 8 }; /* points */

typedef struct BookSetter {
    TextFlow *flow;
    const Design *design;
    double em, leading;
    FontStyle text;
} BookSetter;

static Column plain(const char *text, FontStyle type, double x, double width) {
    return (Column){.text = {.text = text}, .type = type, .x = x, .width = width};
}

static void keep_with_next(TextFlow *flow, size_t first) {
    text_flow_skip(flow, 0, 0);
    text_flow_keep(flow, first);
}

static void add_rule(TextFlow *flow, double space, double thickness, uint32_t ink) {
    text_flow_skip(flow, space, thickness);
    text_flow_shade(flow, flow->strips.count - 1, 0, flow->width, ink);
}

static void set_title(const BookSetter *setter, const Rulebook *book) {
    TextFlow *flow = setter->flow;
    const Design *design = setter->design;
    double width = flow->width - design->ornament_width, em = setter->em, height = 0;
    Column title =
        plain(book->title, (FontStyle){BOLD_FONT, design->title_size, INK_ACCENT}, 0, width);
    text_flow_add(flow, &title, 1, 0, design->title_size * 1.2);
    if (book->about) {
        FontStyle type = {arena_printf(flow->arena, "%s Italic", design->text_font),
                          design->side_width > 0 ? em * 1.2 : em, INK_TEXT};
        Column about = plain(book->about, type, 0, width);
        text_flow_add(flow, &about, 1, em * 0.4, type.size * 1.35);
    }
    Column facts = plain(book->facts, (FontStyle){DEFAULT_FAMILIES, em * 0.9, INK_SOFT}, 0, width);
    text_flow_add(flow, &facts, 1, em * 0.4, setter->leading);
    VECTOR_EACH (strip, flow->strips)
        height += strip->space + strip->height;
    add_rule(flow, MAX(em * 0.5, design->ornament_height - height), em * 0.15, INK_ACCENT);
}

/* What a column's cells measure, with their padding. */
typedef struct ColumnNeed {
    double word, cell; /* the widest of each */
    double mean;
} ColumnNeed;

static double widest_word(const TextFlow *flow, const char *text, FontStyle type) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    double widest = 0;
    for (char **word = words; *word; word++)
        widest = MAX(widest, text_flow_measure(flow, *word, type));
    return widest;
}

/* Each column gets its widest word, and the rest goes by how much text they hold. Where even the
 * words do not fit, those that need more than an equal share divide what the others leave. */
static double fit_columns(double *widths, const ColumnNeed *needs, size_t count, double room) {
    double words = 0, low = 0, high = room, total = 0;
    for (size_t i = 0; i < count; i++)
        words += needs[i].word;
    for (bool last = false; !last;) {
        last = high - low < 0.001;
        double share = last ? low : (low + high) / 2;
        total = 0;
        for (size_t i = 0; i < count; i++) {
            double wanted = words > room ? share : MAX(needs[i].word, share * needs[i].mean);
            total += widths[i] = MIN(needs[i].cell, wanted);
        }
        *(total > room ? &high : &low) = share;
    }
    return total;
}

typedef struct TableGrid {
    const Passage *table;
    size_t columns, panels, panel_rows;
    double *widths;
    double padding, panel_width, panel_step;
    FontStyle head, body;
    bool cramped; /* some cell takes three lines or more */
    bool breaks_words;
} TableGrid;

static TableGrid plan_grid(const BookSetter *setter, const Passage *table) {
    const TextFlow *flow = setter->flow;
    TableGrid grid = {.table = table,
                      .columns = table->rows.items[0].count,
                      .panels = 1,
                      .padding = setter->em * 0.35,
                      .head = {BOLD_FONT, setter->em * 0.8, INK_ACCENT},
                      .body = {DEFAULT_FAMILIES, setter->em * 0.85, INK_TEXT}};
    grid.widths = ARENA_ARRAY(flow->arena, double, grid.columns);
    ColumnNeed *needs = ARENA_ARRAY(flow->arena, ColumnNeed, grid.columns);
    double margins = 2 * grid.padding + 0.1, gap = setter->em * 1.5;
    VECTOR_EACH (row, table->rows)
        for (size_t i = 0; i < grid.columns; i++) {
            FontStyle type = row == table->rows.items ? grid.head : grid.body;
            double width = text_flow_measure(flow, row->items[i], type) + margins;
            needs[i].cell = MAX(needs[i].cell, width);
            needs[i].mean += width / (double)table->rows.count;
            if (width > needs[i].word)
                needs[i].word =
                    MAX(needs[i].word, widest_word(flow, row->items[i], type) + margins);
        }
    double needed = fit_columns(grid.widths, needs, grid.columns, flow->width);
    for (size_t i = 0; i < grid.columns; i++) {
        grid.cramped |= needs[i].cell > 2 * grid.widths[i];
        grid.breaks_words |= needs[i].word > grid.widths[i];
    }
    size_t rows = table->rows.count - 1;
    for (size_t panels = 2; panels <= MAX_PANELS; panels++)
        if ((needed + gap) * (double)panels <= flow->width + gap &&
            rows >= MIN_PANEL_ROWS * panels && rows <= MAX_PANEL_ROWS * panels)
            grid.panels = panels;
    grid.panel_rows = (rows + grid.panels - 1) / grid.panels;
    grid.panel_step = (flow->width + gap) / (double)grid.panels;
    grid.panel_width = grid.panel_step - gap;
    for (size_t i = 0; i < grid.columns; i++)
        grid.widths[i] += (grid.panel_width - needed) / (double)grid.columns;
    return grid;
}

/* Row 0 is the head. */
static size_t set_row(const BookSetter *setter, const TableGrid *grid, size_t row, double space) {
    TextFlow *flow = setter->flow;
    VECTOR(Column) cells = {0};
    for (size_t panel = 0; panel < grid->panels; panel++) {
        size_t index = row ? row + panel * grid->panel_rows : 0;
        double x = (double)panel * grid->panel_step + grid->padding;
        for (size_t i = 0; index < grid->table->rows.count && i < grid->columns; i++) {
            VECTOR_PUSH(flow->arena, cells,
                        plain(grid->table->rows.items[index].items[i],
                              row ? grid->body : grid->head, x,
                              grid->widths[i] - 2 * grid->padding));
            x += grid->widths[i];
        }
    }
    size_t first = text_flow_add(flow, cells.items, cells.count, space, setter->em * 1.3);
    for (size_t panel = 0; row % 2 && panel < grid->panels; panel++)
        text_flow_shade(flow, first, (double)panel * grid->panel_step, grid->panel_width,
                        INK_STRIPE);
    text_flow_keep(flow, first);
    return first;
}

/* For a table with no room for its words: each row as a paragraph, `Card: Hex · Cost: 2`. */
static void set_rows_as_lines(const BookSetter *setter, const TableGrid *grid) {
    TextFlow *flow = setter->flow;
    const Cells *head = grid->table->rows.items;
    text_flow_skip(flow, 0, 0); /* to below the heading at the side */
    for (const Cells *row = head + 1; row < head + grid->table->rows.count; row++) {
        Buffer cells = {.arena = flow->arena};
        for (size_t i = 0; i < grid->columns; i++)
            if (*row->items[i])
                buffer_printf(&cells, "%s%s:\u00a0%s", cells.length ? "\u00a0· " : "",
                              head->items[i], row->items[i]);
        Column line =
            plain(buffer_text(&cells), grid->body, grid->padding, flow->width - 2 * grid->padding);
        size_t first = text_flow_add(flow, &line, 1, 0, setter->em * 1.3);
        if ((row - head) % 2)
            text_flow_shade(flow, first, 0, flow->width, INK_STRIPE);
        text_flow_keep(flow, first);
    }
}

/* The strips from `lead` on introduce the table, and stay with its head. */
static void set_table(const BookSetter *setter, const Passage *table, size_t lead) {
    TextFlow *flow = setter->flow;
    TableGrid grid = plan_grid(setter, table);
    BookSetter smaller = *setter;
    TableGrid roomy = grid;
    const BookSetter *usual = setter;
    smaller.em *= 0.85;
    if ((grid.cramped || grid.breaks_words) && smaller.em >= SMALLEST_TABLE_EM) {
        setter = &smaller;
        grid = plan_grid(setter, table);
    }
    if (grid.breaks_words) {
        set_rows_as_lines(usual, &roomy);
        return;
    }
    text_flow_skip(flow, 0, 0); /* to below the heading at the side */
    size_t head = set_row(setter, &grid, 0, setter->em * 0.4);
    keep_with_next(flow, lead);
    size_t body = flow->strips.count;
    for (size_t row = 1; row <= grid.panel_rows; row++)
        set_row(setter, &grid, row, 0);
    for (size_t i = body; i < flow->strips.count; i++) {
        flow->strips.items[i].head_start = head;
        flow->strips.items[i].head_end = body;
    }
    if (grid.panels > 1)
        text_flow_keep(flow, head);
}

static void set_passages(const BookSetter *setter, const Topic *topic, Column frame, double space) {
    size_t lead = setter->flow->strips.count - setter->flow->open;
    VECTOR_EACH (passage, topic->passages) {
        if (passage > topic->passages.items) {
            bool in_list = passage->kind == PASSAGE_ITEM && passage[-1].kind == PASSAGE_ITEM;
            space = setter->em * (in_list ? 0.15 : 0.45);
        }
        if (passage->kind == PASSAGE_TABLE) {
            set_table(setter, passage, lead);
            continue;
        }
        Column columns[2];
        size_t count = 0;
        double indent =
            passage->kind != PASSAGE_ITEM ? 0 : setter->em * (passage->number ? 1.6 : 1);
        if (passage->kind == PASSAGE_ITEM)
            columns[count++] = plain(passage->number ? passage->number : "•",
                                     (FontStyle){BOLD_FONT, frame.type.size * 0.9, INK_ACCENT},
                                     frame.x, frame.width);
        columns[count++] =
            (Column){passage->text, frame.type, frame.x + indent, frame.width - indent};
        text_flow_add(setter->flow, columns, count, space,
                      setter->leading * frame.type.size / setter->em);
    }
}

static void set_ruling(const BookSetter *setter, const Rulebook *book, const Topic *topic) {
    TextFlow *flow = setter->flow;
    double em = setter->em, left = setter->design->side_width;
    Column frame = plain("", setter->text, left + em * 0.8, flow->width - left - em * 1.4);
    frame.type.size *= 0.93;
    Column title = plain(arena_printf(flow->arena, "%s: %s", book->ruling_mark, topic->title),
                         (FontStyle){BOLD_FONT, em * 0.85, INK_RULING}, frame.x, frame.width);
    size_t first = flow->strips.count;
    flow->strips.items[first - 1].keeps_next = true; /* it needs the rule that it settles */
    text_flow_skip(flow, em * 0.6, em * 0.3);
    text_flow_add(flow, &title, 1, 0, em * 1.25);
    set_passages(setter, topic, frame, 0);
    text_flow_skip(flow, 0, em * 0.35);
    text_flow_keep(flow, first);
    flow->strips.items[flow->strips.count - 1].keeps_next = false;
    text_flow_shade(flow, first, left, flow->width - left, INK_RULING_BACKGROUND);
    text_flow_shade(flow, first, left, em * 0.2, INK_RULING);
}

static void set_topic(const BookSetter *setter, const Topic *topic, bool first) {
    TextFlow *flow = setter->flow;
    double em = setter->em, left = setter->design->side_width;
    Column frame = plain("", setter->text, left, flow->width - left);
    if (!topic->title) {
        text_flow_skip(flow, 0, 0); /* to below the last heading at the side */
        set_passages(setter, topic, frame, em * 0.8);
        return;
    }
    if (left > 0 && !first)
        add_rule(flow, em * 0.9, 0.4, INK_RULE);
    Column heading =
        plain(topic->title, (FontStyle){BOLD_FONT, em * 1.05, INK_ACCENT}, 0, left - em);
    if (left > 0 && topic->passages.count && topic->passages.items[0].kind != PASSAGE_TABLE) {
        text_flow_add_aside(flow, &heading, 0, setter->leading);
        set_passages(setter, topic, frame, em * 0.8);
        return;
    }
    heading.width = flow->width;
    keep_with_next(flow, text_flow_add(flow, &heading, 1, em * 0.6, setter->leading));
    set_passages(setter, topic, frame, 0);
}

void design_set(TextFlow *flow, const Rulebook *book, const Design *design) {
    BookSetter setter = {.flow = flow,
                         .design = design,
                         .em = design->size,
                         .leading = design->size * (design->side_width > 0 ? 1.42 : 1.25),
                         .text = {design->text_font, design->size, INK_TEXT}};
    set_title(&setter, book);
    VECTOR_EACH (topic, book->topics)
        if ((*topic)->ruling)
            set_ruling(&setter, book, *topic);
        else
            set_topic(&setter, *topic, topic == book->topics.items);
}
