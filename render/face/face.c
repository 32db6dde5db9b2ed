#include "render/face/face.h"

#include "render/face/picture_mark.h"

Box mark_bounds(const Mark *mark) {
    Box box = {0, 0, mark->size.width, mark->size.height};
    if (mark->kind == MARK_TEXT)
        box = mark->text->lines;
    else if (mark->kind == MARK_PICTURE)
        box = picture_mark_area(mark);
    else if (mark->points.count > 0)
        box = box_around(mark->points.items, mark->points.count);
    return box_transform(box, &mark->matrix);
}

bool face_has_bitmaps(const Face *face) {
    VECTOR_EACH (mark, face->marks)
        if (mark->picture && picture_bitmap_path(mark->picture))
            return true;
    return false;
}
