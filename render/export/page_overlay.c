#include "render/export/page_overlay.h"

#include <string.h>

#define OVERLAY_NAME "/Overlay"

static qpdf_oh new_content(qpdf_data file, const char *text) {
    qpdf_oh stream = qpdf_oh_new_stream(file), none = qpdf_oh_new_null(file);
    qpdf_oh_replace_stream_data(file, stream, (const unsigned char *)text, strlen(text), none,
                                none);
    return stream;
}

static qpdf_oh content_as_form(qpdf_data file, qpdf_oh page) {
    qpdf_oh content = qpdf_oh_get_key(file, page, "/Contents");
    qpdf_oh form = qpdf_oh_get_dict(file, content);
    qpdf_oh_replace_key(file, form, "/Subtype", qpdf_oh_new_name(file, "/Form"));
    qpdf_oh_replace_key(file, form, "/BBox", qpdf_oh_get_key(file, page, "/MediaBox"));
    qpdf_oh_replace_key(file, form, "/Resources", qpdf_oh_get_key(file, page, "/Resources"));
    return content;
}

void page_overlay(qpdf_data file, qpdf_oh page, qpdf_oh overlay, OverlayStreams *streams) {
    if (!streams->made)
        *streams = (OverlayStreams){true, new_content(file, "q\n"),
                                    new_content(file, "\nQ " OVERLAY_NAME " Do\n")};
    qpdf_oh resources = qpdf_oh_get_key(file, page, "/Resources");
    if (!qpdf_oh_has_key(file, resources, "/XObject"))
        qpdf_oh_replace_key(file, resources, "/XObject", qpdf_oh_new_dictionary(file));
    qpdf_oh_replace_key(file, qpdf_oh_get_key(file, resources, "/XObject"), OVERLAY_NAME,
                        content_as_form(file, overlay));
    qpdf_oh contents = qpdf_oh_new_array(file);
    qpdf_oh_append_item(file, contents, streams->before);
    qpdf_oh_append_item(file, contents, qpdf_oh_get_key(file, page, "/Contents"));
    qpdf_oh_append_item(file, contents, streams->after);
    qpdf_oh_replace_key(file, page, "/Contents", contents);
}
