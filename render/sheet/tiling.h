/* A piece that is larger than the paper, as equal tiles with one to a sheet. Rows and columns are
 * those of the upright sheets as they lie together, on which the piece may lie on its side. */
#ifndef RENDER_SHEET_TILING_H
#define RENDER_SHEET_TILING_H

#include "render/sheet/imposition.h"

/* How far a tile's picture goes on past its cuts, and the room for words beyond that. */
#define TILE_RUN_ON 3.0
#define TILE_SIDE_ROOM 4.0
#define TILE_END_ROOM 7.0

typedef struct Tiling {
    size_t columns, rows;
    Imposition sheet; /* of one tile, as if it were a card */
} Tiling;

/* False if it takes more than MAX_TILES. */
bool tile(Size piece, const SheetSettings *settings, Tiling *tiling);

/* Where the whole piece lies, reaching over the paper's edges, when this tile is on the sheet. */
Imposition tiling_piece(const Tiling *tiling, size_t row, size_t column);

typedef struct TileName {
    char text[24];
} TileName;

/* `B3` is the third tile of the second row. */
TileName tile_name(size_t row, size_t column);

#endif
