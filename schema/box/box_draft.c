#include "schema/box/box_draft.h"

bool box_has_keys(const BoxDraft *box) {
    return box->parts.count > 1 || (box->variant && box->variant->decks_have_keys);
}

Names box_field_names(const BoxDraft *box) {
    Names names = {.arena = box->loader->arena};
    VECTOR_EACH (part, box->parts)
        VECTOR_EACH (field, part->draft->deck->fields)
            names_add(&names, field->name);
    return names;
}

bool box_changed_after(const BoxDraft *box, size_t layer) {
    const VariantDraft *variant = box->variant;
    return variant && layer != NOT_FOUND && variant->names_parts &&
           !merge_sees(&variant->merger, layer, variant->parts_layer);
}
