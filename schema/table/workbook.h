/* The parts of an XLSX file: a zip archive (libarchive) of XML documents (libxml2). A document is
 * walked element by element and never held as a tree, so memory stays near the unpacked size. */
#ifndef SCHEMA_TABLE_WORKBOOK_H
#define SCHEMA_TABLE_WORKBOOK_H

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
/* Reports that the workbook cannot be read, unless it has failed already. */
void workbook_fail(Workbook *workbook, const char *reason);

#endif
