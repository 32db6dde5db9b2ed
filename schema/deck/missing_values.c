/* Cards that lack a value which their field demands: one message for each field. */
#include "schema/base/codes.h"
#include "schema/base/scalar.h"
#include "schema/deck/draft.h"
#include "schema/yaml/declaration_slips.h"

#include <string.h>

static const char *how_to_allow(Arena *arena, const FieldSpec *spec) {
    const YamlNode *node = spec->declaration;
    const char *written = node && node->plain && !yaml_get(node, "optional")
                              ? snippet_at(arena, node->span).text
                              : "";
    const char *mended =
        declaration_mended(arena, arena_printf(arena, "%s, optional: true", written));
    return mended ? arena_printf(arena, "write `%s: %s`", spec->field->name, mended)
                  : "give the field `optional: true`";
}

static void report_no_column(DeckDraft *draft, const CardEntry *row, const FieldSpec *spec) {
    const char *name = spec->field->name;
    Diagnostic *error = diag_report(draft->loader->diagnostics, &code_missing_field, row->header,
                                    "the table has no column for `%s`", name);
    if (!error)
        return;
    const YamlNode *column = column_meant_for(draft, row->map, name);
    if (column)
        diag_help(error, "if the column `%s` is meant, change its heading to `%s`", column->look,
                  name);
    else
        diag_help(error, "add one; or if cards may do without, %s",
                  how_to_allow(error->arena, spec));
    diag_note(error, spec->field->span, "the field is declared here");
}

void report_missing_value(DeckDraft *draft, const CardEntry *entry, FieldSpec *spec,
                          const YamlNode *blank) {
    Diagnostics *diagnostics = draft->loader->diagnostics;
    const char *name = spec->field->name;
    if (entry->map->cell && !blank) {
        report_no_column(draft, entry, spec);
        return;
    }
    if (spec->gaps++ == 0) {
        spec->first_gap =
            diag_report(diagnostics, &code_missing_field, blank ? blank->span : entry->map->span,
                        "this card has no `%s`", name);
        diag_help(spec->first_gap, "give it one; or if cards may do without, %s",
                  how_to_allow(draft->loader->arena, spec));
        diag_note(spec->first_gap, spec->field->span, "the field is declared here");
        return;
    }
    diagnostics->error_reports++;
    if (!spec->first_gap)
        return;
    spec->first_gap->notes.count = 1;
    diag_note(spec->first_gap, (Span){0}, "%zu cards in all have no `%s`", spec->gaps, name);
}
