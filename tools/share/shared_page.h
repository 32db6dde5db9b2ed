/* The table's page as one file, with its styles, its scripts, the module, the pack and the pictures
 * inside. tools/resources/table/local.js reads the blocks that this writes. */
#ifndef TOOLS_SHARE_SHARED_PAGE_H
#define TOOLS_SHARE_SHARED_PAGE_H

#include "tools/share/shared_pictures.h"

typedef struct SharedGame {
    const char *title;
    const char *fingerprint;
    Bytes module, pack;
    SharedPictures pictures;
} SharedGame;

Bytes shared_page(Arena *arena, const SharedGame *game);

#endif
