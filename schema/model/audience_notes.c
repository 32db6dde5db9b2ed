#include "schema/model/audience_notes.h"

#include "schema/base/codes.h"

static void mention_notes(const Project *part, const Field *field, Diagnostics *diagnostics) {
    Diagnostic *note =
        diag_report(diagnostics, &code_field_audience, field->span,
                    "players get to see `%s`, which looks like notes of your own", field->name);
    if (part->deck_is_table)
        diag_help(note, "to keep it from them, change its heading to `%s (private)`",
                  field->heading ? field->heading : field->name);
    else
        diag_help(note,
                  "to keep it from them, write `%s: {private: true}` under `fields`; `private: "
                  "false` says that it is for them",
                  field->name);
}

void mention_audiences(const Project *part, Diagnostics *diagnostics) {
    VECTOR_EACH (field, part->deck->fields)
        if (field->audience == AUDIENCE_DOUBTFUL)
            mention_notes(part, field, diagnostics);
        else if (field->audience == AUDIENCE_MACHINE)
            diag_help(diag_report(diagnostics, &code_field_audience, field->span,
                                  "`%s` looks like code, so only a layout of your own prints it",
                                  field->name),
                      "under a deck's `fields`, declare `%s: {type: rule, optional: true}` for "
                      "a game to carry it out, or `%s: {private: false}` to print it",
                      field->name, field->name);
}

void mention_game_audiences(const Project *game, Diagnostics *diagnostics) {
    VECTOR_EACH (part, game->parts)
        if (!part->is_piece)
            mention_audiences(part->project, diagnostics);
}
