/* Which file of a chain a fault is to be laid to. */
#include "schema/base/scalar.h"
#include "schema/model/model.h"
#include "schema/model/project_yaml.h"

#include <glib.h>
#include <string.h>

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

static size_t layer_of(const Project *project, Span span) {
    for (size_t i = 0; i < project->layers.count; i++)
        if (project->layers.items[i].source == span.source)
            return i;
    return NOT_FOUND;
}

static const char OUTDATES[] = "this change may be why";

static bool is_laid_to_a_change(const Diagnostic *diagnostic) {
    VECTOR_EACH (note, diagnostic->notes)
        if (strcmp(note->message, OUTDATES) == 0)
            return true;
    return false;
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
        if (is_laid_to_a_change(diagnostic))
            continue;
        VECTOR_EACH (layer, project->layers)
            if (layer->source == diagnostic->span.source && layer->extended_at.source)
                diag_note(diagnostic, layer->extended_at, "the fault is in the file extended here");
    }
}

/* What the test names comes first, then the cards, and then whatever else bears on play. */
static int suspicion(const char *section, const YamlNode *key, const char *code) {
    static const char *const playing[] = {"state",    "zones", "options", "winner", "wins",
                                          "tiebreak", "score", "choices", "rules",  "cards"};
    int rank = 0;
    for (size_t i = 0; i < COUNT_OF(playing); i++)
        rank = strcmp(section, playing[i]) == 0 ? (int)i + 1 : rank;
    char name[64] = "";
    strncat(name, key->scalar.text, MIN(scalar_name_length(key->scalar.text), sizeof name - 1));
    bool named = strstr(code, strcmp(section, "score") == 0 ? section : name) && *name &&
                 strcmp(section, "cards") != 0;
    return rank + (rank && named ? (int)COUNT_OF(playing) : 0);
}

/* Among the files that the test's own knows nothing of. */
static Span likeliest_change(const Project *project, const Scenario *test) {
    size_t home = layer_of(project, test->span);
    Span best = {0};
    int highest = 0;
    for (size_t layer = project->layers.count; layer-- > 0;) {
        if (home != NOT_FOUND && project->layers.items[home].sees >> layer & 1)
            continue;
        VECTOR_EACH (section, project->yaml->layers[layer]->pairs)
            for (size_t i = 0; i < MAX(section->value->pairs.count, 1); i++) {
                const YamlNode *key =
                    section->value->pairs.count ? section->value->pairs.items[i].key : section->key;
                int rank = suspicion(section->key->scalar.text, key, test->body->code.text);
                best = rank > highest ? key->span : best;
                highest = MAX(rank, highest);
            }
    }
    return best;
}

void project_blame_test(const Project *project, const Scenario *test, Diagnostics *diagnostics,
                        size_t first) {
    Span change = test->inherited && first < diagnostics->list.count
                      ? likeliest_change(project, test)
                      : (Span){0};
    for (size_t i = first; change.source && i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = diagnostics->list.items[i];
        if (diagnostic->severity != SEVERITY_ERROR)
            continue;
        const char *name = scalar_quoted(diagnostic->arena, test->name, strlen(test->name));
        diag_note(diagnostic, change, "%s", OUTDATES);
        diag_help(diagnostic,
                  "the test is inherited, and `%s` changes what it tries. If that is meant, "
                  "restate it under `tests` by the same name, "
                  "or drop it: `tests: {%s: remove}`",
                  change.source->path, name);
    }
}
