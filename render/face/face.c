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

/* Letters may reach past their lines, and outlines past their shapes. */
Box mark_reach(const Mark *mark) {
    double rim = mark->stroke.colour.alpha > 0 ? mark->stroke_width : 0;
    if (mark->kind == MARK_TEXT)
        return box_inset(
            box_around_both(mark_bounds(mark), box_transform(text_ink(mark->text), &mark->matrix)),
            -rim - 0.2);
    return box_inset(mark_bounds(mark), mark->points.count ? -MITRE_REACH * rim - 0.5 : -rim);
}

Box marks_reach(const Face *face, size_t first) {
    Box area = {0};
    for (size_t i = first; i < face->marks.count; i++)
        if (face->marks.items[i].kind < MARK_SHADOW)
            area = box_around_both(area, mark_reach(&face->marks.items[i]));
    return area;
}

bool face_has_bitmaps(const Face *face) {
    VECTOR_EACH (mark, face->marks)
        if (mark->picture && picture_bitmap_path(mark->picture))
            return true;
    return false;
}
