#include "render/compose/arrange.h"

#include <glib.h>
#include <math.h>

#define DEFAULT_GAP 1.0

Arrange arrangement_of(const ValueReader *reader) {
    Arrange usual = reader->element->values[PROPERTY_REPEAT] ? ARRANGE_ROW : ARRANGE_NONE;
    return (Arrange)value_word(reader, PROPERTY_ARRANGE, (int)usual);
}

typedef struct CellGrid {
    size_t rows;
    Size room, cell;
} CellGrid;

static double share(double whole, size_t parts, double gap) {
    return fmax(0, (whole - gap * (double)(parts - 1)) / (double)parts);
}

/* With cells of the `wanted` shape, as large as fit. */
static CellGrid grid_of(Size frame, size_t count, size_t columns, double gap, Size wanted) {
    CellGrid grid = {.rows = (count + columns - 1) / columns};
    grid.room = (Size){share(frame.width, columns, gap), share(frame.height, grid.rows, gap)};
    double scale = fmin(1, fmin(grid.room.width / wanted.width, grid.room.height / wanted.height));
    grid.cell = (Size){wanted.width * scale, wanted.height * scale};
    return grid;
}

static size_t best_columns(Size frame, size_t count, double gap, Size shape) {
    Size huge = {shape.width * MAX_LENGTH, shape.height * MAX_LENGTH};
    size_t best = 1;
    double widest = 0;
    for (size_t columns = 1; columns <= count; columns++) {
        double width = grid_of(frame, count, columns, gap, huge).cell.width;
        if (width > widest + 1e-9) {
            widest = width;
            best = columns;
        }
    }
    return best;
}

static Placement cell_in_grid(const ValueReader *reader, Arrange arrangement, size_t index,
                              size_t count) {
    Size frame = reader->frame, wanted = {MAX_LENGTH, MAX_LENGTH};
    bool fills = value_fills(reader, PROPERTY_CELL_SIZE);
    double gap = value_length(reader, PROPERTY_CELL_GAP, AXIS_SHORTER, DEFAULT_GAP);
    if (!fills)
        wanted = value_pair(reader, PROPERTY_CELL_SIZE, wanted);
    size_t columns = arrangement == ARRANGE_ROW ? count
                     : arrangement == ARRANGE_COLUMN
                         ? 1
                         : (size_t)value_number(reader, PROPERTY_COLUMNS, 0);
    if (columns == 0)
        columns = best_columns(frame, count, gap, wanted);
    CellGrid grid = grid_of(frame, count, columns, gap, wanted);
    Size cell = fills ? grid.room : grid.cell;
    size_t row = index / columns, in_row = MIN(columns, count - row * columns);
    double spare_across = frame.width - (double)in_row * (cell.width + gap) + gap;
    double spare_down = frame.height - (double)grid.rows * (cell.height + gap) + gap;
    double x = spare_across * value_word(reader, PROPERTY_CELL_ALIGN, ALIGN_CENTER) / 2;
    double y = spare_down * value_word(reader, PROPERTY_CELL_VALIGN, VALIGN_MIDDLE) / 2;
    return (Placement){.box = {x + (double)(index % columns) * (cell.width + gap),
                               y + (double)row * (cell.height + gap), cell.width, cell.height}};
}

static Placement cell_on_arc(const ValueReader *reader, size_t index, size_t count) {
    Size frame = reader->frame;
    double from = value_number(reader, PROPERTY_FROM, 0);
    double sweep = value_number(reader, PROPERTY_TO, from + 360) - from;
    bool all_round = fabs(sweep) >= 360;
    double step = sweep / (double)(all_round || count == 1 ? count : count - 1);
    double angle = count == 1 && !all_round ? from + sweep / 2 : from + step * (double)index;
    /* Circles of this size just touch their neighbours, and the box's rim. */
    double spread = sin(fmin(fabs(step), 60) * G_PI / 360);
    double side = fmin(frame.width, frame.height) * spread / (1 + spread);
    Size cell = {side, side};
    if (!value_fills(reader, PROPERTY_CELL_SIZE))
        cell = value_pair(reader, PROPERTY_CELL_SIZE, cell);
    double radians = angle * G_PI / 180;
    return (Placement){.box = {(frame.width - cell.width) * (1 + sin(radians)) / 2,
                               (frame.height - cell.height) * (1 - cos(radians)) / 2, cell.width,
                               cell.height},
                       .angle = value_flag(reader, PROPERTY_TURN, false) ? angle : 0};
}

Placement arrange_cell(const ValueReader *reader, size_t index, size_t count) {
    Arrange arrangement = arrangement_of(reader);
    if (arrangement == ARRANGE_NONE)
        return (Placement){.box = {0, 0, reader->frame.width, reader->frame.height}};
    return arrangement == ARRANGE_ARC ? cell_on_arc(reader, index, count)
                                      : cell_in_grid(reader, arrangement, index, count);
}
