/* Draws every picture that a shared file needs, on threads and with a progress bar. */
#ifndef TOOLS_SHARE_SHARED_PICTURES_H
#define TOOLS_SHARE_SHARED_PICTURES_H

#include "tools/web/project_source.h"

typedef struct SharedPicture {
    Texts names; /* several where they come out the same, as in two languages */
    PictureScale scale;
    Bytes bytes;
} SharedPicture;

typedef VECTOR(SharedPicture) SharedPictures;

/* Each name at both scales, in the order of the names. Gives NULL, or the name of one that could
 * not be drawn. */
const char *shared_pictures_draw(Arena *arena, ProjectSource *source, const Texts *names,
                                 SharedPictures *pictures);

#endif
