#include "schema/box/box.h"

#include "core/cards/style_tags.h"
#include "schema/base/codes.h"
#include "schema/box/card_changes.h"
#include "schema/box/faction_lists.h"
#include "schema/deck/deck_file.h"
#include "schema/library/file_kind.h"
#include "schema/library/library.h"
#include "schema/table/table.h"
#include "schema/yaml/yaml_load.h"

static BoxDraft *box_new(Loader *loader, Project *project, VariantDraft *variant) {
    BoxDraft box = {loader, project, variant, .disputed = {.arena = loader->arena}};
    return arena_copy(loader->arena, &box, sizeof box);
}

static bool open_part(BoxDraft *box, PartDraft part, const char *path, const YamlNode *root,
                      Span wanted_at) {
    Arena *arena = box->loader->arena;
    part.project = ARENA_NEW(arena, Project);
    part.project->yaml = arena_copy(arena, box->project->yaml, sizeof(ProjectYaml));
    part.project->options = box->project->options;
    part.field_names.arena = arena;
    part.draft = deck_file_open(box->loader, part.project, path, root, wanted_at, &box->totals);
    if (!part.draft)
        return false;
    VECTOR_PUSH(arena, box->parts, part);
    box->deck_count += !part.is_piece;
    return true;
}

/* A file, a folder with a `deck.yaml`, or a name in the library. */
static const char *find_deck(Loader *loader, const YamlNode *name) {
    const char *path = loader_path_beside(loader, loader->arena, name->span, name->scalar.text);
    if (path_is_yaml(path) || path_is_table(path))
        return path;
    const char *inside = arena_printf(loader->arena, "%s/deck.yaml", path);
    if (loader_is_file(loader, inside))
        return inside;
    const char *found = library_find_deck(loader, name->scalar.text);
    return found                                                          ? found
           : library_refuses(loader, name->scalar.text, path, name->span) ? NULL
                                                                          : path;
}

static bool open_named_part(BoxDraft *box, const PartEntry *entry) {
    Loader *loader = box->loader;
    Span span = entry->path->span;
    const char *path = find_deck(loader, entry->path);
    if (!path)
        return false;
    if (loader->only_sources && loader_source_of(loader, path))
        return false; /* it may not be there yet */
    bool is_table = file_is_table(loader, path);
    const YamlNode *root = is_table ? NULL : yaml_load(loader, path, span);
    if (!root && !is_table)
        return false;
    if (root && file_kind_of(root) == FILE_VARIANT) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file, span,
                              "`%s` is a variant, not a deck", path),
                  "to build on it, name it under `extends`");
        return false;
    }
    return open_part(box, (PartDraft){entry->key, .is_piece = entry->is_piece}, path, root, span);
}

/* For layouts and the cards' own holes, in which an option or a table of that name comes first. */
static void add_deck_field(const BoxDraft *box, const PartDraft *part) {
    Arena *arena = box->loader->arena;
    DeckDraft *draft = part->draft;
    if (holes_would_fill(draft, DECK_FIELD))
        return;
    FieldSpec *spec =
        fields_add(&draft->fields, yaml_scalar(arena, (Snippet){DECK_FIELD, part->key.span, NULL}));
    if (!spec)
        return;
    spec->declared = spec->field->closed = spec->field->built_in = true;
    spec->fallback = yaml_scalar(arena, part->key);
    VECTOR_EACH (other, box->parts)
        field_add_value(arena, spec, datum_text(other->key.text));
}

static bool settle_fields(BoxDraft *box, const CardChanges *changes) {
    VECTOR_EACH (part, box->parts)
        VECTOR_EACH (entry, part->draft->entries)
            fields_survey(&part->draft->fields, entry->map, SURVEY_DECK_CARD);
    card_changes_survey(box, changes);
    box->tells_deck = box_has_keys(box);
    for (size_t i = 0; i < box->deck_count; i++)
        box->tells_deck &=
            deck_find_field(box->parts.items[i].draft->deck, DECK_FIELD) == NOT_FOUND;
    VECTOR_EACH (part, box->parts) {
        if (box->tells_deck)
            add_deck_field(box, part);
        if (part->draft->fields.overflowed)
            return false;
        fields_infer(&part->draft->fields);
    }
    return box_agree_types(box);
}

static BoxDraft *make_cards(BoxDraft *box) {
    box_compare_lookups(box);
    const CardChanges *changes = card_changes_read(box);
    if (!settle_fields(box, changes))
        return NULL;
    VECTOR_EACH (part, box->parts)
        deck_file_make_cards(part->draft, part->project);
    for (size_t i = 0; box->variant && i < box->deck_count; i++)
        advise_on_names(box->parts.items[i].draft);
    box_settle_ids(box);
    card_changes_apply(box, changes);
    card_changes_apply_settings(box);
    VECTOR_EACH (part, box->parts)
        draft_check_size(part->draft);
    if (box->totals.refused)
        return NULL;
    /* Before any translation, so that a list means the same cards in every language. */
    faction_lists_read(box);
    return box;
}

BoxDraft *box_read(Loader *loader, Project *project, VariantDraft *variant) {
    BoxDraft *box = box_new(loader, project, variant);
    bool opened = true;
    VECTOR_EACH (entry, variant->parts)
        opened &= !box->totals.refused && open_named_part(box, entry);
    return opened && box->deck_count ? make_cards(box) : NULL;
}

BoxDraft *box_read_deck(Loader *loader, Project *project, const YamlNode *root) {
    BoxDraft *box = box_new(loader, project, NULL);
    PartDraft part = {.key.text = part_key_of_path(loader->arena, project->path)};
    return open_part(box, part, project->path, root, (Span){0}) ? make_cards(box) : NULL;
}

static void list_parts(const BoxDraft *box, Deck *deck) {
    Arena *arena = box->loader->arena;
    size_t first_card = 0;
    for (size_t i = 0; i < box->parts.count; i++) {
        const PartDraft *part = &box->parts.items[i];
        GameDeck listed = {part->key.text, part->key.span, .own = part->draft->deck};
        VECTOR_PUSH(arena, box->project->parts,
                    (BoxPart){part->key.text, part->is_piece, part->project});
        if (part->is_piece) {
            VECTOR_PUSH(arena, deck->pieces, listed);
            continue;
        }
        listed.first_card = first_card;
        listed.catalogue = box->catalogues[i];
        first_card += listed.own->cards.count;
        VECTOR_PUSH(arena, deck->decks, listed);
    }
}

bool box_finish(BoxDraft *box) {
    Project *project = box->project;
    VECTOR_EACH (part, box->parts) {
        deck_file_finish(part->draft);
        style_tags_set_aside(box->loader->arena, part->draft->deck, &part->draft->styles);
    }
    Deck *deck = box_join(box, box->deck_count, box->loader->arena);
    if (!deck)
        return false;
    list_parts(box, deck);
    VECTOR_EACH (faction, box->factions)
        VECTOR_PUSH(box->loader->arena, deck->factions, *faction);
    const Project *first = box->parts.items->project;
    project->deck = deck;
    project->deck_path = first->deck_path;
    project->deck_folder = first->deck_folder;
    project->deck_is_table = first->deck_is_table;
    project->yaml->deck = first->yaml->deck;
    project->is_box = box_has_keys(box);
    return !box->totals.refused;
}
