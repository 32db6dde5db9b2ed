#include "schema/model/model.h"

#include <string.h>

const Snippet *project_translation_of(const Project *project, const char *phrase) {
    size_t index = phrase ? names_find(&project->phrases, phrase) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : &project->translations.items[index];
}

const char *project_translate(const Project *project, const char *phrase) {
    const Snippet *translation = project_translation_of(project, phrase);
    return translation ? translation->text : phrase;
}

static const Snippet *removal_named(const Project *project, Span span) {
    const char *text = span.source->text + span.start;
    size_t length = span.end - span.start;
    bool quoted = length >= 2 && (*text == '"' || *text == '\'');
    text += quoted;
    length -= quoted ? 2 : 0;
    VECTOR_EACH (removal, project->removals)
        if (strlen(removal->text) == length && strncmp(removal->text, text, length) == 0)
            return removal;
    return NULL;
}

void project_blame(const Project *project, Diagnostics *diagnostics, size_t first) {
    for (size_t i = first; i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = diagnostics->list.items[i];
        if (diagnostic->severity != SEVERITY_ERROR || !diagnostic->span.source)
            continue;
        const Snippet *removal = removal_named(project, diagnostic->span);
        if (removal && removal->span.source != diagnostic->span.source) {
            diag_note(diagnostic, removal->span, "`%s` is removed here", removal->text);
            diag_help(diagnostic, "keep `%s`, or also replace or remove what uses it",
                      removal->text);
            diagnostic->fix = NULL;
            continue;
        }
        VECTOR_EACH (layer, project->layers)
            if (layer->source == diagnostic->span.source && layer->extended_at.source)
                diag_note(diagnostic, layer->extended_at, "the fault is in the file extended here");
    }
}
