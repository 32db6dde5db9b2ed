#include "schema/model/prose.h"

#include "core/lang/code_text.h"

#include <string.h>

static bool section_reads(Arena *arena, const Section *section, const char *name) {
    for (const char *hole = section->text.text; (hole = strchr(hole, '{'));) {
        size_t length = strcspn(hole, "}");
        if (code_mentions(arena_strndup(arena, hole, length), name))
            return true;
        hole += length;
    }
    return section->condition.text && code_mentions(section->condition.text, name);
}

/* A house rule that removes an option also ends the inherited sections about it. */
static bool is_outdated(Arena *arena, const Project *project, const Section *section) {
    for (size_t layer = section->layer + 1; layer < project->layers.count; layer++) {
        VECTOR_EACH (name, project->layers.items[layer].option_names)
            if (!variant_option(project->variant, *name) && section_reads(arena, section, *name))
                return true;
    }
    return false;
}

/* Whether the text's lines are the file's, as in a `|` block. In any other style YAML has joined
 * them already, and a line break that is left stands for a blank line or a `\n`. */
static bool is_wrapped(const Snippet *prose) {
    const char *text = prose->text;
    for (size_t i = 1; text[0] && text[i]; i++) {
        if (text[i] != '\n' || text[i - 1] == '\n' || text[i + 1] == '\n' || !text[i + 1])
            continue;
        Span gap = snippet_span(prose, i - 1, i + 2);
        size_t breaks = 0;
        for (size_t at = gap.start; at < gap.end; at++)
            breaks += gap.source->text[at] == '\n';
        return breaks == 1;
    }
    return true;
}

static Snippet with_blank_lines(Arena *arena, const Snippet *prose) {
    Buffer text = {.arena = arena};
    VECTOR(uint32_t) offsets = {0};
    size_t length = strlen(prose->text);
    for (size_t i = 0; i <= length; i++)
        for (int times = prose->text[i] == '\n' ? 2 : 1; times > 0; times--) {
            buffer_append(&text, &prose->text[i], i < length);
            VECTOR_PUSH(arena, offsets, snippet_span(prose, i, i).start);
        }
    return (Snippet){buffer_text(&text), prose->span, offsets.items};
}

NamedProseList project_prose(Arena *arena, const Project *project) {
    NamedProseList all = {0};
    VECTOR_EACH (section, project->rulebook) {
        if (is_outdated(arena, project, section))
            continue;
        Snippet text =
            is_wrapped(&section->text) ? section->text : with_blank_lines(arena, &section->text);
        VECTOR_PUSH(arena, all,
                    (NamedProse){section->name,
                                 {section->title, text, section->condition, section->ruling,
                                  section->replaces_scoring}});
    }
    return all;
}
