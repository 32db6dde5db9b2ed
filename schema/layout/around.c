#include "schema/layout/around.h"

#include "schema/base/codes.h"

#include <string.h>

static size_t name_count(const Element *text) {
    const Value *around = text->values[PROPERTY_AROUND];
    return !around ? 0 : around->snippet.text ? *around->snippet.text != 0 : around->items.count;
}

static const Snippet *name_at(const Element *text, size_t index) {
    const Value *around = text->values[PROPERTY_AROUND];
    return around->snippet.text ? &around->snippet : &around->items.items[index]->snippet;
}

bool around_names(const Element *text, const char *name) {
    for (size_t i = 0; i < name_count(text); i++)
        if (strcmp(name_at(text, i)->text, name) == 0)
            return true;
    return false;
}

typedef struct SideSurvey {
    Names names;
    Elements flowing;
    bool *used;                       /* for each of the layout's groups */
    VECTOR(const Elements *) waiting; /* a list, since groups may use each other to any depth */
} SideSurvey;

static void survey_element(ElementReader reader, SideSurvey *survey, const Element *element,
                           bool is_drawn) {
    const Value *name = element->values[PROPERTY_NAME];
    if (name && is_drawn)
        names_add(&survey->names, name->snippet.text);
    if (name_count(element))
        VECTOR_PUSH(reader.arena, survey->flowing, element);
    VECTOR_EACH (child, element->children)
        survey_element(reader, survey, *child, is_drawn);
    VECTOR_EACH (child, element->mask)
        survey_element(reader, survey, *child, false);
    bool *used =
        element->group ? &survey->used[element->group - reader.layout->groups.items] : NULL;
    if (used && !*used) {
        *used = true;
        VECTOR_PUSH(reader.arena, survey->waiting, &element->group->elements);
    }
}

static void check_name(ElementReader reader, const Names *names, const Element *text,
                       const Snippet *name) {
    enum { MOST_COMPARED = 200 };
    const Value *own = text->values[PROPERTY_NAME];
    if (own && strcmp(own->snippet.text, name->text) == 0) {
        diag_help(diag_report(reader.diagnostics, &code_bad_value, name->span,
                              "a text cannot flow round itself"),
                  "give the text and the other element different names");
    } else if (names_find(names, name->text) == NOT_FOUND && !reader.layout->lacks_elements) {
        Suggestion nearest = {.typed = name->text};
        for (size_t i = 0; i < names->texts.count && i < MOST_COMPARED; i++)
            suggestion_offer(&nearest, names->texts.items[i]);
        Diagnostic *unknown = diag_report(reader.diagnostics, &code_bad_value, name->span,
                                          "no element of this side is named `%s`", name->text);
        diag_help(unknown, "give `name: %s` to the element that the text is to flow round",
                  name->text);
        if (strpbrk(name->text, "{,"))
            diag_help(unknown, "list whole names, without holes: `around: [cost, power]`");
        diag_suggest(unknown, name->span, &nearest);
    }
}

bool around_check(ElementReader reader, const Elements *side) {
    SideSurvey survey = {{.arena = reader.arena},
                         .used = ARENA_ARRAY(reader.arena, bool, reader.layout->groups.count)};
    VECTOR_PUSH(reader.arena, survey.waiting, side);
    for (size_t i = 0; i < survey.waiting.count; i++) {
        const Elements *elements = survey.waiting.items[i];
        VECTOR_EACH (element, *elements)
            survey_element(reader, &survey, *element, true);
    }
    VECTOR_EACH (text, survey.flowing)
        for (size_t i = 0; i < name_count(*text); i++)
            check_name(reader, &survey.names, *text, name_at(*text, i));
    return survey.flowing.count > 0;
}
