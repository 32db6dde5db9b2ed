/* Takes a face apart into layers, each of which can be drawn alone and is either opaque or
 * see-through as a whole. They are as small as can be, so that little has to be flattened. */
#ifndef RENDER_PDFX_LAYERS_H
#define RENDER_PDFX_LAYERS_H

#include "render/pdfx/opacity.h"

/* With the groups that clip them. Those that cast a shadow may follow, past `count`. */
typedef struct MarkList {
    Mark *items;
    size_t count;
} MarkList;

typedef struct FaceLayer {
    MarkList marks;
    uint64_t hash;
    Box reach;    /* on the card: nothing is drawn outside it */
    bool is_fine; /* text, a thin line or a QR code */

    /* If the layer is only something opaque that is faded or tinted, or neither: that, and how. */
    MarkList solid;
    double opacity;
    Colour tint;
} FaceLayer;

typedef VECTOR(FaceLayer) FaceLayers;

/* From the bottom up. */
FaceLayers layers_of(Arena *arena, const Face *face, Opacities *known);

static inline bool layer_is_opaque(const FaceLayer *layer) {
    return layer->solid.count > 0 && layer->opacity == 1;
}

/* Its texts in plain black, without their outlines and pictures. */
MarkList layer_words(Arena *arena, const FaceLayer *layer);

/* On the card. */
void mark_list_draw(MarkList marks, bool with_text, cairo_t *cairo);

#endif
