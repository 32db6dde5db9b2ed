#include "render/export/face_jpeg.h"

#include "render/bitmap/bitmap.h"
#include "render/face/png.h"

#include <lcms2.h>
#include <math.h>
#include <string.h>

enum {
    JFIF_END = 20, /* libjpeg opens a file with its first marker and a JFIF segment */
    JFIF_UNIT = 13,
    PER_INCH = 1,
    PROFILE_ROOM = 2048,
    PROFILE_DATE = 24,
};

/* The segment that holds the profile. Its date is fixed, so that the bytes stay the same. */
static void *make_profile_segment(void *unused) {
    static const guint8 opening[] = "\xff\xe2..ICC_PROFILE\0\1\1";
    static const guint8 date[12] = {2000 >> 8, 2000 & 255, 0, 1, 0, 1};
    static guint8 segment[sizeof opening - 1 + PROFILE_ROOM];
    (void)unused;
    guint8 *body = segment + sizeof opening - 1;
    cmsUInt32Number size = PROFILE_ROOM;
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    if (!profile || !cmsSaveProfileToMem(profile, body, &size))
        g_error("out of memory");
    cmsCloseProfile(profile);
    memcpy(segment, opening, sizeof opening - 1);
    memcpy(body + PROFILE_DATE, date, sizeof date);
    size_t length = sizeof opening - 3 + size;
    segment[2] = (guint8)(length >> 8);
    segment[3] = (guint8)length;
    return segment;
}

GBytes *face_jpeg(const FaceCanvas *canvas, const Face *face, double dpi) {
    static GOnce once = G_ONCE_INIT;
    const guint8 *segment = g_once(&once, make_profile_segment, NULL);
    cairo_surface_t *image = face_image_on(canvas, face, dpi, true);
    g_autoptr(GBytes) plain = jpeg_encode(image);
    cairo_surface_destroy(image);

    size_t size;
    const guint8 *bytes = g_bytes_get_data(plain, &size);
    guint8 high = (guint8)(lround(dpi) >> 8), low = (guint8)lround(dpi);
    const guint8 resolution[] = {PER_INCH, high, low, high, low};
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, bytes, JFIF_END);
    memcpy(file->data + JFIF_UNIT, resolution, sizeof resolution);
    g_byte_array_append(file, segment, 2u + 256u * segment[2] + segment[3]);
    g_byte_array_append(file, bytes + JFIF_END, (guint)size - JFIF_END);
    return g_byte_array_free_to_bytes(file);
}
