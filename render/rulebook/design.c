#include "render/rulebook/design.h"

#define BOLD_FONT DEFAULT_FAMILIES " Bold"

/* A long, narrow table is cut into panels that stand side by side. */
enum { MAX_PANELS = 3, MIN_PANEL_ROWS = 8, MAX_PANEL_ROWS = 36 };

typedef struct Setter {
    Galley *galley;
    const Design *design;
    double em, leading;
    Type text;
} Setter;

static Column plain(const char *text, Type type, double x, double width) {
    return (Column){.text = {.text = text}, .type = type, .x = x, .width = width};
}

static void keep_with_next(Galley *galley, size_t first) {
    galley_skip(galley, 0, 0);
    galley_keep(galley, first);
}

static void add_rule(Galley *galley, double space, double thickness, uint32_t ink) {
    galley_skip(galley, space, thickness);
    galley_shade(galley, galley->strips.count - 1, 0, galley->width, ink);
}

static void set_title(const Setter *setter, const Rulebook *book) {
    Galley *galley = setter->galley;
    const Design *design = setter->design;
    double width = galley->width - design->ornament_width, em = setter->em, height = 0;
    Column title = plain(book->title, (Type){BOLD_FONT, design->title_size, INK_ACCENT}, 0, width);
    galley_add(galley, &title, 1, 0, design->title_size * 1.2);
    if (book->about) {
        Type type = {arena_printf(galley->arena, "%s Italic", design->text_font),
                     design->side_width > 0 ? em * 1.2 : em, INK_TEXT};
        Column about = plain(book->about, type, 0, width);
        galley_add(galley, &about, 1, em * 0.4, type.size * 1.35);
    }
    Column facts = plain(book->facts, (Type){DEFAULT_FAMILIES, em * 0.9, INK_SOFT}, 0, width);
    galley_add(galley, &facts, 1, em * 0.4, setter->leading);
    VECTOR_EACH (strip, galley->strips)
        height += strip->space + strip->height;
    add_rule(galley, MAX(em * 0.5, design->ornament_height - height), em * 0.15, INK_ACCENT);
}

/* Each column gets what it needs, and those that need more than their share divide the rest. */
static double fit_columns(double *widths, size_t count, double room) {
    double low = 0, high = room, total = 0;
    while (high - low > 0.01) {
        double most = (low + high) / 2, sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += MIN(widths[i], most);
        *(sum > room ? &high : &low) = most;
    }
    for (size_t i = 0; i < count; i++)
        total += widths[i] = MIN(widths[i], low);
    return total;
}

typedef struct Grid {
    const Passage *table;
    size_t columns, panels, panel_rows;
    double *widths;
    double padding, panel_width, panel_step;
    Type head, body;
} Grid;

static Grid plan_grid(const Setter *setter, const Passage *table) {
    const Galley *galley = setter->galley;
    Grid grid = {.table = table,
                 .columns = table->rows.items[0].count,
                 .panels = 1,
                 .padding = setter->em * 0.35,
                 .head = {BOLD_FONT, setter->em * 0.8, INK_ACCENT},
                 .body = {DEFAULT_FAMILIES, setter->em * 0.85, INK_TEXT}};
    grid.widths = ARENA_ARRAY(galley->arena, double, grid.columns);
    VECTOR_EACH (row, table->rows)
        for (size_t i = 0; i < grid.columns; i++) {
            double width = galley_measure(galley, row->items[i],
                                          row == table->rows.items ? grid.head : grid.body);
            grid.widths[i] = MAX(grid.widths[i], width + 2 * grid.padding + 0.1);
        }
    double needed = fit_columns(grid.widths, grid.columns, galley->width), gap = setter->em * 1.5;
    size_t rows = table->rows.count - 1;
    for (size_t panels = 2; panels <= MAX_PANELS; panels++)
        if ((needed + gap) * (double)panels <= galley->width + gap &&
            rows >= MIN_PANEL_ROWS * panels && rows <= MAX_PANEL_ROWS * panels)
            grid.panels = panels;
    grid.panel_rows = (rows + grid.panels - 1) / grid.panels;
    grid.panel_step = (galley->width + gap) / (double)grid.panels;
    grid.panel_width = grid.panel_step - gap;
    for (size_t i = 0; i < grid.columns; i++)
        grid.widths[i] += (grid.panel_width - needed) / (double)grid.columns;
    return grid;
}

/* Row 0 is the head. */
static size_t set_row(const Setter *setter, const Grid *grid, size_t row, double space) {
    Galley *galley = setter->galley;
    VECTOR(Column) cells = {0};
    for (size_t panel = 0; panel < grid->panels; panel++) {
        size_t index = row ? row + panel * grid->panel_rows : 0;
        double x = (double)panel * grid->panel_step + grid->padding;
        for (size_t i = 0; index < grid->table->rows.count && i < grid->columns; i++) {
            VECTOR_PUSH(galley->arena, cells,
                        plain(grid->table->rows.items[index].items[i],
                              row ? grid->body : grid->head, x,
                              grid->widths[i] - 2 * grid->padding));
            x += grid->widths[i];
        }
    }
    size_t first = galley_add(galley, cells.items, cells.count, space, setter->em * 1.3);
    for (size_t panel = 0; row % 2 && panel < grid->panels; panel++)
        galley_shade(galley, first, (double)panel * grid->panel_step, grid->panel_width,
                     INK_STRIPE);
    galley_keep(galley, first);
    return first;
}

static void set_table(const Setter *setter, const Passage *table) {
    Galley *galley = setter->galley;
    Grid grid = plan_grid(setter, table);
    size_t head = set_row(setter, &grid, 0, setter->em * 0.4);
    keep_with_next(galley, head);
    size_t body = galley->strips.count;
    for (size_t row = 1; row <= grid.panel_rows; row++)
        set_row(setter, &grid, row, 0);
    for (size_t i = body; i < galley->strips.count; i++) {
        galley->strips.items[i].head_start = head;
        galley->strips.items[i].head_end = body;
    }
    if (grid.panels > 1)
        galley_keep(galley, head);
}

static void set_passages(const Setter *setter, const Topic *topic, Column frame, double space) {
    VECTOR_EACH (passage, topic->passages) {
        if (passage > topic->passages.items) {
            bool in_list = passage->kind == PASSAGE_ITEM && passage[-1].kind == PASSAGE_ITEM;
            space = setter->em * (in_list ? 0.15 : 0.45);
        }
        if (passage->kind == PASSAGE_TABLE) {
            set_table(setter, passage);
            continue;
        }
        Column columns[2];
        size_t count = 0;
        double indent =
            passage->kind != PASSAGE_ITEM ? 0 : setter->em * (passage->number ? 1.6 : 1);
        if (passage->kind == PASSAGE_ITEM)
            columns[count++] =
                plain(passage->number ? passage->number : "•",
                      (Type){BOLD_FONT, frame.type.size * 0.9, INK_ACCENT}, frame.x, frame.width);
        columns[count++] =
            (Column){passage->text, frame.type, frame.x + indent, frame.width - indent};
        galley_add(setter->galley, columns, count, space,
                   setter->leading * frame.type.size / setter->em);
    }
}

static void set_ruling(const Setter *setter, const Rulebook *book, const Topic *topic) {
    Galley *galley = setter->galley;
    double em = setter->em, left = setter->design->side_width;
    Column frame = plain("", setter->text, left + em * 0.8, galley->width - left - em * 1.4);
    frame.type.size *= 0.93;
    Column title = plain(arena_printf(galley->arena, "%s: %s", book->ruling_mark, topic->title),
                         (Type){BOLD_FONT, em * 0.85, INK_RULING}, frame.x, frame.width);
    size_t first = galley->strips.count;
    galley->strips.items[first - 1].keeps_next = true; /* it needs the rule that it settles */
    galley_skip(galley, em * 0.6, em * 0.3);
    galley_add(galley, &title, 1, 0, em * 1.25);
    set_passages(setter, topic, frame, 0);
    galley_skip(galley, 0, em * 0.35);
    galley_keep(galley, first);
    galley->strips.items[galley->strips.count - 1].keeps_next = false;
    galley_shade(galley, first, left, galley->width - left, INK_RULING_GROUND);
    galley_shade(galley, first, left, em * 0.2, INK_RULING);
}

static void set_topic(const Setter *setter, const Topic *topic, bool first) {
    Galley *galley = setter->galley;
    double em = setter->em, left = setter->design->side_width;
    Column frame = plain("", setter->text, left, galley->width - left);
    if (!topic->title) {
        set_passages(setter, topic, frame, em * 0.8);
        return;
    }
    if (left > 0 && !first)
        add_rule(galley, em * 0.9, 0.4, INK_RULE);
    Column heading = plain(topic->title, (Type){BOLD_FONT, em * 1.05, INK_ACCENT}, 0, left - em);
    if (left > 0 && topic->passages.count && topic->passages.items[0].kind != PASSAGE_TABLE) {
        galley_add_aside(galley, &heading, 0, setter->leading);
        set_passages(setter, topic, frame, em * 0.8);
        return;
    }
    heading.width = galley->width;
    keep_with_next(galley, galley_add(galley, &heading, 1, em * 0.6, setter->leading));
    set_passages(setter, topic, frame, 0);
}

void design_set(Galley *galley, const Rulebook *book, const Design *design) {
    Setter setter = {.galley = galley,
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
