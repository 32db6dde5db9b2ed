#include "schema/workbook/workbook.h"

#include "core/base/buffer.h"
#include "schema/base/codes.h"
#include "schema/files/table_budget.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib.h>
#include <libxml/parser.h>
#include <string.h>

enum {
    CHUNK_BYTES = 64 * 1024,
    MOST_PARTS = 10000,
    /* libxml2 takes quadratic time over the attributes of one tag. */
    MOST_CHUNKS_WITHOUT_NEWS = 2,
    MOST_ATTRIBUTES = 100,
    MOST_DEPTH = 256,
};

typedef struct XmlWalk {
    Workbook *workbook;
    PartVisitor visitor;
    xmlParserCtxtPtr parser;
    Buffer text;
    int quiet_chunks, depth;
} XmlWalk;

void workbook_fail(Workbook *workbook, const char *reason) {
    if (!workbook->failed)
        diag_help(diag_report(workbook->loader->diagnostics, &code_unreadable_file,
                              workbook->wanted_at, "cannot read `%s`: %s", workbook->path, reason),
                  "open it in a spreadsheet, and save it as XLSX, ODS or CSV, without a password");
    workbook->failed = true;
}

bool workbook_spend(Workbook *workbook, size_t cells, size_t bytes) {
    workbook->failed =
        workbook->failed || !table_spend_cells(workbook->loader, cells, workbook->wanted_at) ||
        !table_spend_bytes(workbook->loader, bytes, workbook->path, workbook->wanted_at);
    return !workbook->failed;
}

static const char *const *attribute_at(const XmlElement *element, size_t index) {
    return (const char *const *)element->attributes + 5 * index;
}

const char *element_attribute(const XmlElement *element, const char *name) {
    for (size_t i = 0; i < (size_t)element->attribute_count; i++) {
        const char *const *attribute = attribute_at(element, i);
        if (strcmp(attribute[0], name) == 0)
            return arena_strndup(element->scratch, attribute[3],
                                 (size_t)(attribute[4] - attribute[3]));
    }
    return "";
}

bool element_is(const XmlElement *element, const char *name) {
    const char *value = element_attribute(element, name);
    return *value == '1' || *value == 't';
}

bool element_has(const XmlElement *element, const char *name, const char *value) {
    size_t length = strlen(value);
    for (size_t i = 0; i < (size_t)element->attribute_count; i++) {
        const char *const *attribute = attribute_at(element, i);
        if (strcmp(attribute[0], name) == 0 && attribute[3] + length == attribute[4] &&
            memcmp(attribute[3], value, length) == 0)
            return true;
    }
    return false;
}

uint32_t element_count(const XmlElement *element, const char *name) {
    int64_t count = g_ascii_strtoll(element_attribute(element, name), NULL, 10);
    return (uint32_t)CLAMP(count, 1, INT32_MAX);
}

static void on_open(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                    int namespace_count, const xmlChar **namespaces, int attribute_count,
                    int defaulted_count, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespaces, (void)defaulted_count;
    XmlWalk *walk = context;
    walk->quiet_chunks = 0;
    if (++walk->depth > MOST_DEPTH || attribute_count + namespace_count > MOST_ATTRIBUTES)
        workbook_fail(walk->workbook, "it is damaged");
    XmlElement element = {(const char *)name, walk->workbook->scratch, attributes, attribute_count,
                          walk->depth,        buffer_text(&walk->text)};
    if (walk->workbook->failed)
        xmlStopParser(walk->parser);
    else
        walk->visitor.open(walk->visitor.context, &element);
    buffer_clear(&walk->text);
}

static void on_close(void *context, const xmlChar *name, const xmlChar *prefix,
                     const xmlChar *uri) {
    (void)prefix, (void)uri;
    XmlWalk *walk = context;
    walk->depth--;
    if (walk->visitor.close && !walk->workbook->failed)
        walk->visitor.close(walk->visitor.context, (const char *)name, buffer_text(&walk->text));
    buffer_clear(&walk->text);
}

static void on_text(void *context, const xmlChar *text, int length) {
    XmlWalk *walk = context;
    walk->quiet_chunks = 0;
    buffer_append(&walk->text, (const char *)text, (size_t)length);
}

/* No spreadsheet writes one, and it is where entities that swell or reach out would be declared. */
static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    XmlWalk *walk = context;
    workbook_fail(walk->workbook, "it holds a document type, which no workbook does");
    xmlStopParser(walk->parser);
}

static void parse_entry(Workbook *workbook, struct archive *archive, PartVisitor visitor) {
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .internalSubset = on_doctype,
                             .startElementNs = on_open,
                             .endElementNs = on_close,
                             .characters = on_text,
                             .cdataBlock = on_text};
    XmlWalk walk = {.workbook = workbook, .visitor = visitor, .text = {.arena = workbook->scratch}};
    walk.parser = xmlCreatePushParserCtxt(&handler, &walk, NULL, 0, NULL);
    xmlCtxtUseOptions(walk.parser,
                      XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    char *chunk = arena_alloc(workbook->scratch, CHUNK_BYTES);
    for (la_ssize_t size = 1; size > 0 && !workbook->failed;) {
        size = archive_read_data(archive, chunk, CHUNK_BYTES);
        if (size > 0 && !workbook_spend(workbook, 0, (size_t)size))
            break;
        if (size < 0 || walk.quiet_chunks++ > MOST_CHUNKS_WITHOUT_NEWS ||
            xmlParseChunk(walk.parser, chunk, (int)size, size == 0) != 0)
            workbook_fail(workbook, "it is damaged");
    }
    xmlFreeDoc(walk.parser->myDoc);
    xmlFreeParserCtxt(walk.parser);
}

/* The archive is read by its directory, so that no other part is unpacked on the way. */
bool workbook_walk(Workbook *workbook, const char *part, PartVisitor visitor) {
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    int status = archive_read_open_memory(archive, workbook->archive.data, workbook->archive.size);
    bool found = false;
    for (int parts = 0; status >= ARCHIVE_WARN && !found && !workbook->failed; parts++) {
        struct archive_entry *entry;
        status = parts < MOST_PARTS ? archive_read_next_header(archive, &entry) : ARCHIVE_FATAL;
        if (status == ARCHIVE_EOF || status < ARCHIVE_WARN)
            break;
        const char *name = archive_entry_pathname(entry);
        found = name && g_ascii_strcasecmp(name, part) == 0;
    }
    if (status < ARCHIVE_WARN)
        workbook_fail(workbook, "it is damaged");
    else if (found)
        parse_entry(workbook, archive, visitor);
    archive_read_free(archive);
    return found && !workbook->failed;
}
