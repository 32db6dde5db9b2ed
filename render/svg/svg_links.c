/* Embeds the files that an SVG refers to. Its bitmaps, whether linked or embedded already, are held
 * to the limit on pixels, turned upright and converted to sRGB, none of which librsvg does. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/svg/svg_attachment.h"
#include "render/svg/svg_document.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

/* What it takes to hold a bitmap, with librsvg. */
enum { COPIES_OF_A_FILE = 2, MEMORY_A_PIXEL = 8 };

/* What one address leads to. */
typedef struct LinkTarget {
    PictureFault fault;
    const char *address; /* NULL if the link can stay as it is */
    Size pixels;         /* of a bitmap, upright */
    SvgCost cost;

    size_t uses; /* how often the address has been written out */
} LinkTarget;

typedef struct Link {
    xmlNode *node;
    const char *fragment;
    LinkTarget *target;
} Link;

static const char *data_address(Arena *arena, const char *type, GBytes *taken) {
    g_autoptr(GBytes) bytes = taken;
    g_autofree char *encoded =
        g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return arena_printf(arena, "data:%s;base64,%s", type, encoded);
}

/* A small file, or one in an SVG within an SVG, which librsvg reads with no folder, goes into the
 * address itself. */
static const char *bitmap_address(const SvgDocument *document, const char *kind, GBytes *taken) {
    enum { ATTACHED_FROM_BYTES = 16 * 1024 };
    SvgAssembly *assembly = document->assembly;
    size_t size = g_bytes_get_size(taken);
    if (document->parent || size < ATTACHED_FROM_BYTES)
        return data_address(document->scratch, arena_printf(document->scratch, "image/%s", kind),
                            taken);
    g_autoptr(GBytes) file = taken;
    assembly->attached_bytes += size;
    assembly->memory += COPIES_OF_A_FILE * size;
    return svg_attach(assembly->attachments, document->scratch, file, kind);
}

static cairo_status_t collect(void *array, const unsigned char *bytes, unsigned length) {
    g_byte_array_append(array, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Of the two kinds that librsvg reads on every machine. */
static bool suits_jpeg(const BitmapInfo *info) {
    return info->is_lossy && !info->see_through;
}

/* A PNG or a JPEG, upright and in sRGB. NULL with a fault. */
static GBytes *made_plain(Arena *arena, Bytes bytes, const BitmapInfo *info, Size upright,
                          const char **fault) {
    cairo_surface_t *stored = bitmap_decode(arena, bytes, info->width, info->height, fault);
    if (!stored)
        return NULL;
    cairo_surface_t *image = cairo_image_surface_create(cairo_image_surface_get_format(stored),
                                                        (int)upright.width, (int)upright.height);
    cairo_t *cairo = cairo_create(image);
    cairo_matrix_t turn = bitmap_uprighting(info);
    cairo_transform(cairo, &turn);
    cairo_set_source_surface(cairo, stored, 0, 0);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(stored);
    cairo_surface_flush(image);
    GByteArray *png = suits_jpeg(info) ? NULL : g_byte_array_new();
    if (png)
        cairo_surface_write_to_png_stream(image, collect, png);
    GBytes *plain = png ? g_byte_array_free_to_bytes(png) : jpeg_encode(image);
    cairo_surface_destroy(image);
    return plain;
}

static bool afford_pixels(const SvgDocument *document, Size size) {
    size_t pixels = (size_t)(size.width * size.height);
    document->assembly->pixels += pixels;
    document->assembly->memory += MEMORY_A_PIXEL * pixels;
    if (document->assembly->pixels > MAX_PICTURE_PIXELS)
        svg_fail(document, "holds pictures with more than the limit of %d million pixels in all",
                 MAX_PICTURE_PIXELS / 1000000);
    return !document->assembly->fault.code;
}

static void take_bitmap(const SvgDocument *document, const char *name, Bytes bytes, bool embedded,
                        LinkTarget *target) {
    SvgAssembly *assembly = document->assembly;
    BitmapInfo info;
    const char *fault = bitmap_inspect(document->scratch, bytes, &info);
    target->pixels = bitmap_lies_on_its_side(&info) ? (Size){info.height, info.width}
                                                    : (Size){info.width, info.height};
    if (!fault && afford_pixels(document, target->pixels)) {
        bool plain = info.kind != BITMAP_WEBP && info.orientation == 1 &&
                     info.colours != COLOURS_CONVERTED && !info.in_inks;
        GBytes *file = plain ? g_bytes_new_static(bytes.data, bytes.size)
                             : made_plain(document->scratch, bytes, &info, target->pixels, &fault);
        target->address =
            file ? bitmap_address(document, suits_jpeg(&info) ? "jpeg" : "png", file) : NULL;
        PictureFault doubt =
            picture_file_doubt(assembly->arena, embedded ? document->path : name, &info);
        if (doubt.code)
            VECTOR_PUSH(assembly->arena, assembly->remarks, doubt);
    }
    if (fault)
        target->fault =
            (PictureFault){&code_bad_image, arena_printf(document->scratch, "it %s", fault), NULL};
}

/* Asking for no pixels stops the decoder. */
static void note_size(GdkPixbufLoader *loader, int width, int height, void *size) {
    *(Size *)size = (Size){width, height};
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* A GIF, say, which librsvg reads if the machine can. */
static void take_other_format(const SvgDocument *document, Bytes bytes, LinkTarget *target) {
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(note_size), &target->pixels);
    if (gdk_pixbuf_loader_write(loader, (const guchar *)bytes.data, bytes.size, NULL))
        gdk_pixbuf_loader_close(loader, NULL);
    if (target->pixels.width > 0 && target->pixels.height > 0)
        afford_pixels(document, target->pixels);
    else
        target->fault =
            (PictureFault){&code_bad_image, "it is not an SVG, PNG, JPEG or WebP picture", NULL};
}

static void take_svg(const SvgDocument *document, const char *path, Bytes bytes, bool whole,
                     LinkTarget *target) {
    SvgAssembly *assembly = document->assembly;
    int depth = 1;
    for (const SvgDocument *above = document; above; above = above->parent)
        depth++;
    if (depth > MAX_SVG_DEPTH) {
        svg_fail(document, "refers to itself, or to files over %d deep", MAX_SVG_DEPTH);
        return;
    }
    SvgDocument inner = {assembly, document->scratch, path, document, .shown_whole = whole};
    GBytes *markup = svg_document_read(&inner, bytes);
    target->address = markup ? data_address(document->scratch, "image/svg+xml", markup) : NULL;
    target->cost = inner.cost;
}

static Bytes decode_data(Arena *arena, const char *address) {
    const char *comma = address + strcspn(address, ",");
    g_autoptr(GBytes) unescaped = g_uri_unescape_bytes(comma + (*comma == ','), -1, NULL, NULL);
    gsize size = unescaped ? g_bytes_get_size(unescaped) : 0;
    char *data = arena_strndup(arena, size ? g_bytes_get_data(unescaped, NULL) : "", size);
    if (g_strstr_len(address, comma - address, ";base64") && size > 1)
        g_base64_decode_inplace(data, &size);
    data[size] = '\0';
    return (Bytes){data, size};
}

static bool afford_bytes(const SvgDocument *document, size_t bytes) {
    document->assembly->embedded_bytes += bytes;
    if (document->assembly->embedded_bytes > MAX_SVG_EMBEDDED_BYTES)
        svg_fail(document, "refers to more than the limit of %d MB of pictures",
                 MAX_SVG_EMBEDDED_BYTES >> 20);
    return !document->assembly->fault.code;
}

static bool stays_in_folder(const char *path) {
    g_autofree char *resolved = g_canonicalize_filename(path, "/folder");
    return g_str_has_prefix(resolved, "/folder/") && !g_path_is_absolute(path) &&
           !g_uri_peek_scheme(path);
}

/* Gives the file's path. */
static const char *read_linked(const SvgDocument *document, const char *name, Bytes *bytes,
                               PictureFault *fault) {
    enum { BYTES_A_LINK = 16 * 1024 }; /* so that links which lead nowhere are bounded too */
    SvgAssembly *assembly = document->assembly;
    const char *slash = strrchr(document->path, '/');
    const char *path =
        arena_printf(document->scratch, "%.*s%s", slash ? (int)(slash + 1 - document->path) : 0,
                     document->path, name);
    if (!stays_in_folder(name)) {
        *fault = (PictureFault){&code_missing_image, "it is outside its folder",
                                "embed it, or put it beside the SVG"};
        return path;
    }
    stamps_add(&assembly->files, assembly->arena, assembly->loader, path);
    *fault = picture_file_read(assembly->loader, document->scratch, path, bytes);
    afford_bytes(document, MAX(bytes->size, BYTES_A_LINK));
    if (!fault->code)
        *fault = picture_file_check(document->scratch, path, *bytes);
    return path;
}

static LinkTarget *follow(const SvgDocument *document, const char *name, bool whole) {
    SvgAssembly *assembly = document->assembly;
    LinkTarget *target = ARENA_NEW(document->scratch, LinkTarget);
    bool embedded = g_ascii_strncasecmp(name, "data:", 5) == 0;
    Bytes bytes = embedded ? decode_data(document->scratch, name) : (Bytes){0};
    const char *path =
        embedded ? document->path : read_linked(document, name, &bytes, &target->fault);
    if (assembly->fault.code)
        return target;
    if (!target->fault.code && bitmap_kind(bytes))
        take_bitmap(document, path, bytes, embedded, target);
    else if (!target->fault.code && strstr(bytes.data, "<svg"))
        take_svg(document, path, bytes, whole, target);
    else if (!target->fault.code)
        take_other_format(document, bytes, target);
    target->cost.pixels += target->pixels.width * target->pixels.height;
    PictureFault *fault = &target->fault;
    if (fault->code) {
        g_autofree char *shown = g_utf8_make_valid(name, (gssize)strnlen(name, 200));
        fault->message = embedded
                             ? arena_printf(assembly->arena, "`%s` holds an embedded picture: %s",
                                            document->path, fault->message)
                             : arena_printf(assembly->arena, "`%s` refers to `%s`: %s",
                                            document->path, shown, fault->message);
        fault->help = fault->help ? arena_strdup(assembly->arena, fault->help) : NULL;
    }
    return target;
}

static void set_link(xmlNode *node, const char *address) {
    for (xmlAttr *attribute = node->properties, *next; attribute; attribute = next) {
        next = attribute->next;
        if (strcmp((const char *)attribute->name, "href") == 0)
            xmlRemoveProp(attribute);
    }
    if (address)
        xmlSetProp(node, (const xmlChar *)"href", (const xmlChar *)address);
}

static void rewrite(SvgDocument *document, const Link *link) {
    enum { SHARED_FROM_BYTES = 64 * 1024 };
    LinkTarget *target = link->target;
    svg_notes(document, link->node)->cost = target->cost;
    document->changed |= target->fault.code || target->address;

    if (target->fault.code) {
        VECTOR_PUSH(document->scratch, document->dead_links, (DeadLink){link->node, target->fault});
        set_link(link->node, NULL);
    } else if (target->address &&
               afford_bytes(document, target->uses++ ? strlen(target->address) : 0)) {
        g_autofree char *address = g_strconcat(target->address, link->fragment, NULL);
        set_link(link->node, address);
    }
}

void svg_embed_links(SvgDocument *document) {
    Arena *arena = document->scratch;
    g_autoptr(GHashTable) targets = g_hash_table_new(g_str_hash, g_str_equal);
    VECTOR(Link) links = {0};
    for (xmlNode *node = xmlDocGetRootElement(document->tree);
         node && !document->assembly->fault.code; node = svg_next(node)) {
        bool links_out = svg_is(node, "image") || svg_is(node, "use") || svg_is(node, "feImage");
        const char *written = links_out ? svg_attribute(document, node, "href") : NULL;
        char *name = written ? g_strstrip(arena_strdup(arena, written)) : NULL;
        if (!name || !*name || *name == '#')
            continue;
        Link link = {node, arena_strdup(arena, name + strcspn(name, "#")), NULL};
        name[strcspn(name, "#")] = '\0';
        g_autofree char *unescaped =
            g_ascii_strncasecmp(name, "data:", 5) == 0 ? NULL : g_uri_unescape_string(name, NULL);
        link.target = g_hash_table_lookup(targets, name);
        if (!link.target) {
            link.target = follow(document, unescaped ? unescaped : name, !*link.fragment);
            g_hash_table_insert(targets, name, link.target);
        }

        VECTOR_PUSH(arena, links, link);
    }
    VECTOR_EACH (link, links)
        if (!document->assembly->fault.code)
            rewrite(document, link);
}
