#include "tools/check/formats.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <libxml/tree.h>

static const char *const stage_titles[] = {
    [STAGE_FILES] = "is valid", [STAGE_PRINT] = "prints",    [STAGE_TRIALS] = "trial games",
    [STAGE_TEST] = "test: ",    [STAGE_EXPECT] = "expect: ",
};

typedef struct CaseCounts {
    size_t tests, failures;
} CaseCounts;

/* XML has no way to write most control characters, so they are spelt out as for a terminal. */
static void set_attribute(Arena *arena, xmlNode *node, const char *name, const char *value) {
    xmlNewProp(node, (const xmlChar *)name, (const xmlChar *)terminal_safe(arena, value));
}

static xmlNode *add_child(xmlNode *parent, const char *name, const char *text) {
    return xmlNewTextChild(parent, NULL, (const xmlChar *)name, (const xmlChar *)text);
}

static void set_tally(Arena *arena, xmlNode *node, CaseCounts counts) {
    set_attribute(arena, node, "tests", arena_printf(arena, "%zu", counts.tests));
    set_attribute(arena, node, "failures", arena_printf(arena, "%zu", counts.failures));
    set_attribute(arena, node, "errors", "0");
}

/* The stage's diagnostics as people read them. */
static const char *stage_text(Arena *arena, const CheckedFile *file, const Stage *stage) {
    Buffer text = {.arena = arena};
    for (size_t i = stage->first; i < stage->end; i++)
        buffer_add(&text, diagnostic_text(arena, file->listings.items[i].diagnostic));
    return buffer_text(&text);
}

/* Gives whether the case failed. */
static bool add_case(xmlNode *suite, const Results *results, const CheckedFile *file,
                     const Stage *stage) {
    Arena *arena = results->arena;
    xmlNode *node = add_child(suite, "testcase", NULL);
    set_attribute(
        arena, node, "name",
        arena_printf(arena, "%s%s", stage_titles[stage->kind], stage->name ? stage->name : ""));
    set_attribute(arena, node, "classname", file->path);
    set_attribute(arena, node, "file", file->path);
    const Diagnostic *worst = NULL;
    for (size_t i = stage->first; i < stage->end; i++)
        if (!worst || file->listings.items[i].diagnostic->severity < worst->severity)
            worst = file->listings.items[i].diagnostic;
    bool listed = worst && results_fail_on(results, worst->severity);
    if (!listed && !stage->failed) {
        if (worst)
            add_child(node, "system-out", stage_text(arena, file, stage));
        return false;
    }
    xmlNode *failure = add_child(node, "failure", stage_text(arena, file, stage));
    set_attribute(arena, failure, "message", listed ? worst->message : "an earlier error again");
    set_attribute(arena, failure, "type", listed ? worst->code->name : "error");
    return true;
}

void format_junit(FILE *stream, const Results *results) {
    Arena *arena = results->arena;
    xmlDoc *document = xmlNewDoc((const xmlChar *)"1.0");
    xmlNode *root = xmlNewDocNode(document, NULL, (const xmlChar *)"testsuites", NULL);
    xmlDocSetRootElement(document, root);
    set_attribute(arena, root, "name", "deckwright check");
    CaseCounts all = {0};
    VECTOR_EACH (file, results->files) {
        xmlNode *suite = add_child(root, "testsuite", NULL);
        set_attribute(arena, suite, "name", file->path);
        CaseCounts counts = {.tests = file->stages.count};
        VECTOR_EACH (stage, file->stages)
            counts.failures += add_case(suite, results, file, stage);
        set_tally(arena, suite, counts);
        all.tests += counts.tests;
        all.failures += counts.failures;
    }
    set_tally(arena, root, all);

    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpFormatMemoryEnc(document, &text, &length, "UTF-8", 1);
    if (text)
        fwrite(text, 1, (size_t)length, stream);
    xmlFree(text);
    xmlFreeDoc(document);
}
