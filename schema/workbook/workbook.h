/* The parts of an XLSX or ODS file: a zip archive (libarchive) of XML documents (libxml2). A
 * document is walked element by element and never held as a tree, so memory stays near the unpacked
 * size. */
#ifndef SCHEMA_WORKBOOK_WORKBOOK_H
#define SCHEMA_WORKBOOK_WORKBOOK_H

#include "schema/files/loader.h"

typedef struct Workbook {
    Loader *loader;
    Arena *scratch;
    const char *path;
    Bytes archive;
    Span wanted_at;
    bool failed; /* and reported */
} Workbook;

/* An element's start; good during the call that it is given to. */
typedef struct XmlElement {
    const char *name; /* without its prefix */
    Arena *scratch;
    const unsigned char **attributes; /* five pointers each, as libxml2 has them */
    int attribute_count;
    int depth;               /* 1 for the document's own */
    const char *text_before; /* since the last tag */
} XmlElement;

typedef struct PartVisitor {
    void (*open)(void *context, const XmlElement *element);
    /* `text` is what stood between the element's end and the tag before it. May be NULL. */
    void (*close)(void *context, const char *name, const char *text);
    void *context;
} PartVisitor;

/* False if there is no such part, or if the workbook has failed. */
bool workbook_walk(Workbook *workbook, const char *part, PartVisitor visitor);

/* "" if the element has none of that name. */
const char *element_attribute(const XmlElement *element, const char *name);

/* Whether the attribute is `1` or `true`. */
bool element_is(const XmlElement *element, const char *name);
/* Whether an attribute of this name, with whatever prefix, has this value. */
bool element_has(const XmlElement *element, const char *name, const char *value);
/* An attribute that says how often something stands: 1 if it says nothing else. */
uint32_t element_count(const XmlElement *element, const char *name);

/* Counts towards the project's limits. False if the workbook has failed, by this or before. */
bool workbook_spend(Workbook *workbook, size_t cells, size_t bytes);
/* Reports that the workbook cannot be read, unless it has failed already. */
void workbook_fail(Workbook *workbook, const char *reason);

#endif
