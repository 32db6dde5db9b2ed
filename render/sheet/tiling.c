#include "render/sheet/tiling.h"

#include "render/base/limits.h"

#include <math.h>
#include <stdio.h>

enum { LETTERS = 26 };

static double tiles_along(double length, double room) {
    return room > 0 ? ceil(length / room - 1e-9) : INFINITY;
}

bool tile(Size piece, const SheetSettings *settings, Tiling *tiling) {
    Size paper = paper_upright(settings->paper);
    double end_room = fmax(settings->margin + TILE_END_ROOM, RULER_MARGIN);
    Size room = {paper.width - 2 * (settings->margin + TILE_RUN_ON + TILE_SIDE_ROOM),
                 paper.height - 2 * (TILE_RUN_ON + end_room)};
    double fewest = MAX_TILES + 1;
    for (int turned = 0; turned < 2; turned++) {
        Size lying = turned ? (Size){piece.height, piece.width} : piece;
        double columns = tiles_along(lying.width, room.width);
        double rows = tiles_along(lying.height, room.height);
        if (columns * rows >= fewest)
            continue;
        fewest = columns * rows;
        Size cell = {lying.width / columns, lying.height / rows};
        *tiling = (Tiling){(size_t)columns,
                           (size_t)rows,
                           {.settings = *settings,
                            .columns = 1,
                            .rows = 1,
                            .turned = turned,
                            .cell = cell,
                            .gap = {2 * TILE_RUN_ON, 2 * TILE_RUN_ON},
                            .bleed = {TILE_RUN_ON, TILE_RUN_ON},
                            .outer_bleed = {TILE_RUN_ON, TILE_RUN_ON},
                            .left = (paper.width - cell.width) / 2,
                            .top = (paper.height - cell.height) / 2}};
        tiling->sheet.settings.paper = paper;
    }
    return fewest <= MAX_TILES;
}

Imposition tiling_piece(const Tiling *tiling, size_t row, size_t column) {
    Imposition piece = tiling->sheet;
    piece.left -= (double)column * piece.cell.width;
    piece.top -= (double)row * piece.cell.height;
    piece.cell.width *= (double)tiling->columns;
    piece.cell.height *= (double)tiling->rows;
    return piece;
}

/* Rows go on from Z as a spreadsheet's columns do. */
TileName tile_name(size_t row, size_t column) {
    TileName name;
    const char letters[] = {(char)('A' + row / LETTERS - 1), (char)('A' + row % LETTERS), '\0'};
    snprintf(name.text, sizeof name.text, "%s%zu", letters + (row < LETTERS), column + 1);
    return name;
}
