/* One SVG file as a tree, for the files of this folder. */
#ifndef RENDER_SVG_SVG_DOCUMENT_H
#define RENDER_SVG_SVG_DOCUMENT_H

#include "render/svg/svg.h"

#include <libxml/tree.h>

/* What drawing an element takes, with all that it holds and refers to. */
typedef struct SvgCost {
    size_t elements, filter_steps, layers;
    double pixels; /* of bitmaps, each time that one is shown */
} SvgCost;

/* Hangs on an element's `_private`. */
typedef struct SvgNotes {
    SvgCost cost;
    bool counting, reached; /* the latter: it may be drawn */
} SvgNotes;

/* A link that could not be followed, which matters only if it would be seen. */
typedef struct DeadLink {
    xmlNode *node;
    PictureFault fault;
} DeadLink;

typedef struct SvgDocument {
    SvgAssembly *assembly;
    Arena *scratch;
    const char *path;
    const struct SvgDocument *parent; /* that refers to it, or NULL */
    bool shown_whole;                 /* and not just one element of it */
    xmlDoc *tree;
    bool changed;
    bool is_cropped;    /* to what its one part covers */
    GHashTable *styles; /* from a property and a selector to a value */
    GHashTable *by_id;
    VECTOR(DeadLink) dead_links;
    SvgCost cost;
} SvgDocument;

/* Sets the assembly's fault, unless it has one. The file's name is put before the message. */
void svg_fail(const SvgDocument *document, const char *format, ...) PRINTF_LIKE(2, 3);
/* Fills in a document of which the members up to `shown_whole` are set. Its markup, or NULL. */
GBytes *svg_document_read(SvgDocument *document, Bytes bytes);
GBytes *svg_markup_of(xmlDoc *tree);

/* In document order, without recursion: the tree may be very deep. */
xmlNode *svg_next(xmlNode *node);
bool svg_is(const xmlNode *node, const char *name);
/* In any namespace; NULL if there is none. */
const char *svg_attribute(const SvgDocument *document, const xmlNode *node, const char *name);
const char *svg_value_of(const SvgDocument *document, const xmlAttr *attribute);
void svg_set(xmlNode *node, const char *attribute, const char *value);
/* Adds a declaration to the end of the element's `style`. */
void svg_add_style(const SvgDocument *document, xmlNode *node, const char *property,
                   const char *value);
/* A path, a basic shape or a text. */
bool svg_is_shape(const xmlNode *node);
/* Whether it is drawn only where something refers to it. */
bool svg_is_resource(const xmlNode *node);
SvgNotes *svg_notes(const SvgDocument *document, xmlNode *node);

/* A search for the elements that some others need. Set the first three members. */
typedef struct SvgReach {
    const SvgDocument *document;
    GHashTable *found; /* a set */
    bool enters_masks;
    VECTOR(xmlNode *) waiting;
} SvgReach;

/* Finds the element, and all that it holds and refers to. */
void svg_reach(SvgReach *reach, xmlNode *from);
/* These find what an element or a text refers to, and leave the rest to the next `svg_reach`. */
void svg_reach_attributes(SvgReach *reach, const xmlNode *node);
void svg_reach_urls(SvgReach *reach, const char *text);

/* Lists the ids, and reads the rules about fonts, effects and what is displayed. */
void svg_read_styles(SvgDocument *document);
/* Reads the `style` elements for these properties, as far as plain selectors go. */
void svg_read_rules(SvgDocument *document, const char *const *properties);
/* What an element itself is given for a property, by its `style`, a rule or an attribute; or NULL.
 */
const char *svg_declared(const SvgDocument *document, const xmlNode *node, const char *property);

/* Leaves only the part that is chosen, if any is. */
void svg_choose_part(SvgDocument *document);
/* Embeds what the document refers to, and lists the dead links. */
void svg_embed_links(SvgDocument *document);
/* Marks what may be drawn, and holds its cost to the limits. */
void svg_count_cost(SvgDocument *document);
/* Frames a part that has no frame of its own. */
void svg_crop_part(SvgDocument *document);
/* Makes the swaps that are chosen, and fills the palette. */
void svg_recolour(SvgDocument *original);
/* Reports the dead links and the faulty text that would be seen. */
void svg_audit(SvgDocument *document);

#endif
