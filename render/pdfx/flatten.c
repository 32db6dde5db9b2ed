/* Cairo makes each drawing as a page of a PDF that nobody sees, so that it cuts the fonts down to
 * what is used and stores each picture once. */
#include "render/pdfx/flatten.h"

#include "core/base/hash.h"
#include "render/export/pdf.h"
#include "render/face/paint.h"
#include "render/pdfx/patch.h"
#include "render/pdfx/separation.h"

/* Each see-through layer has all beneath it drawn again. Past so many on one face, or patches of so
 * many times its area, the rest become one patch. */
enum { MOST_BLENDS = 400, MOST_PATCHED_PAGES = 6 };

struct Flattener {
    ObjectFile *file;
    const Press *press;
    bool full_resolution;
    Opacities *opacities;
    Pdf *pdf;
    GArray *drawings;      /* one for each of its pages */
    GHashTable *flattened; /* by the hash of a drawing or a patch */
    const char *fault;
};

/* A form, or else the one colour that a see-through layer lies on. */
typedef struct Flattened {
    uint64_t hash; /* first, as it is the key */
    ObjectId form;
    Rgb beneath;
} Flattened;

/* One face in the making. */
typedef struct Stack {
    Flattener *flattener;
    CardPage page;
    Forms forms;
    size_t blends;
    double patched_area;

    /* What waits to become one drawing. */
    VECTOR(MarkList) waiting;
    Inking inking;
} Stack;

Flattener *flattener_new(ObjectFile *file, const Press *press, bool full_resolution) {
    Flattener *flattener = g_new(Flattener, 1);
    *flattener =
        (Flattener){.file = file,
                    .press = press,
                    .full_resolution = full_resolution,
                    .opacities = opacities_new(),
                    .pdf = pdf_new((Size){1, 1}, PDF_NO_TRIM, NULL),
                    .drawings = g_array_new(FALSE, FALSE, sizeof(Drawing)),
                    .flattened = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    pdf_in_millimetres(flattener->pdf);
    return flattener;
}

static const Flattened *remember(Flattener *flattener, Flattened result) {
    Flattened *kept = g_memdup2(&result, sizeof result);
    g_hash_table_add(flattener->flattened, kept);
    return kept;
}

static ObjectId draw_waiting(const Stack *stack) {
    Flattener *flattener = stack->flattener;
    cairo_t *cairo = pdf_cairo(flattener->pdf);
    pdf_change_page(flattener->pdf, flattener->drawings->len, stack->page.canvas.size, PDF_NO_TRIM);
    cairo_save(cairo);
    card_page_enter(&stack->page, cairo);
    VECTOR_EACH (marks, stack->waiting)
        mark_list_draw(*marks, true, cairo);
    cairo_restore(cairo);
    cairo_show_page(cairo);
    Drawing drawing = {object_reserve(flattener->file), stack->inking};
    g_array_append_val(flattener->drawings, drawing);
    return drawing.form;
}

static void end_drawing(Stack *stack) {
    if (stack->waiting.count == 0)
        return;
    uint64_t hash = hash_words(stack->page.hash, &stack->inking, sizeof stack->inking);
    VECTOR_EACH (marks, stack->waiting)
        hash = marks_hash(hash_mix(hash, marks->count), marks->items, marks->count);
    const Flattened *result = g_hash_table_lookup(stack->flattener->flattened, &hash);
    if (!result)
        result = remember(stack->flattener, (Flattened){.hash = hash, .form = draw_waiting(stack)});
    VECTOR_PUSH(stack->page.arena, stack->forms, result->form);
    stack->waiting.count = 0;
}

static bool are_alike(const Inking *a, const Inking *b) {
    return hash_words(0, a, sizeof *a) == hash_words(0, b, sizeof *b);
}

static void add_drawn(Stack *stack, MarkList marks, Inking inking) {
    if (marks.count == 0)
        return;
    if (!are_alike(&inking, &stack->inking))
        end_drawing(stack);
    stack->inking = inking;
    VECTOR_PUSH(stack->page.arena, stack->waiting, marks);
}

static void add_solid(Stack *stack, const FaceLayer *layer, Colour beneath) {
    Inking inking = {.is_fine = layer->is_fine};
    Colour tint = layer->tint;
    if (tint.alpha > 0) {
        tint.alpha = 1;
        inking.veil = colour_over(tint, layer->opacity, beneath);
    } else if (layer->opacity < 1) {
        inking.veil = beneath;
        inking.veil.alpha = 1 - layer->opacity;
    }
    add_drawn(stack, layer->solid, inking);
}

static const Flattened *flatten_patch(Flattener *flattener, const Patch *patch) {
    const Flattened *known = g_hash_table_lookup(flattener->flattened, &patch->hash);
    if (known)
        return known;
    Flattened result = {.hash = patch->hash};
    bool can_be_mixed =
        patch->end == patch->first + 1 && patch->page->layers.items[patch->first].solid.count > 0;
    if (!can_be_mixed || !patch_lies_on_one_colour(patch, &result.beneath))
        result.form = patch_add(patch, flattener->press, flattener->file);
    return remember(flattener, result);
}

static void add_see_through(Stack *stack, size_t first, size_t end) {
    const FaceLayer *layers = stack->page.layers.items;
    Patch patch = patch_plan(&stack->page, first, end, stack->flattener->full_resolution);
    if (patch.area.width == 0)
        return;
    const Flattened *result = flatten_patch(stack->flattener, &patch);
    stack->blends++;
    if (!result->form) {
        add_solid(stack, &layers[first], colour_of_rgb(result->beneath));
        return;
    }
    end_drawing(stack);
    VECTOR_PUSH(stack->page.arena, stack->forms, result->form);
    stack->patched_area += patch.area.width * patch.area.height;
    for (size_t i = first; i < end; i++)
        add_drawn(stack, layer_words(stack->page.arena, &layers[i]), (Inking){.is_unseen = true});
}

/* Where the patch ends that begins with this layer. */
static size_t end_of_patch(const Stack *stack, size_t first) {
    Size size = stack->page.canvas.size;
    if (stack->blends < MOST_BLENDS &&
        stack->patched_area < MOST_PATCHED_PAGES * size.width * size.height)
        return first + 1;
    size_t end = stack->page.layers.count;
    while (layer_is_opaque(&stack->page.layers.items[end - 1]))
        end--;
    return end;
}

Forms flatten_face(Flattener *flattener, Arena *arena, const Face *face, FaceCanvas canvas,
                   size_t part) {
    Stack stack = {.flattener = flattener,
                   .page = {.arena = arena,
                            .canvas = canvas,
                            .bleed = face->bleed,
                            .layers = layers_of(arena, face, flattener->opacities),
                            .hash = hash_mix(hash_mix(0, part), (uint64_t)canvas.quarter_turns)}};
    for (size_t i = 0, end; i < stack.page.layers.count; i = end) {
        const FaceLayer *layer = &stack.page.layers.items[i];
        end = layer_is_opaque(layer) ? i + 1 : end_of_patch(&stack, i);
        if (layer_is_opaque(layer))
            add_solid(&stack, layer, WHITE);
        else
            add_see_through(&stack, i, end);
    }
    end_drawing(&stack);
    return stack.forms;
}

static void separate(qpdf_data source, void *context) {
    Flattener *flattener = context;
    flattener->fault =
        separate_drawings(source, (const Drawing *)flattener->drawings->data,
                          flattener->drawings->len, flattener->press, flattener->file);
}

const char *flattener_finish(Flattener *flattener, Arena *arena) {
    const char *fault = pdf_read_back(g_steal_pointer(&flattener->pdf), separate, flattener, arena);
    fault = fault ? fault : flattener->fault;
    flattener_discard(flattener);
    return fault;
}

void flattener_discard(Flattener *flattener) {
    if (flattener->pdf)
        pdf_discard(flattener->pdf);
    g_hash_table_destroy(flattener->flattened);
    g_array_unref(flattener->drawings);
    opacities_free(flattener->opacities);
    g_free(flattener);
}
