#include "render/press/press.h"

#include <gio/gio.h>
#include <lcms2.h>
#include <math.h>
#include <string.h>

enum { FULL = 255, BLACK_INK = 3, WHITE_RGB = 0xffffff, LARGEST_PROFILE = 16 << 20 };

/* What prints a gradient or scales a picture mixes neighbours, and may round each ink up by half a
 * step. */
enum { ROOM_FOR_ROUNDING = INK_COUNT / 2 };

/* Colours within reach are matched, and the darkest is the darkest that the press has: what the
 * usual design programs do. Without lcms's cache, threads can share a transform. */
#define INTENT INTENT_RELATIVE_COLORIMETRIC
#define FLAGS (cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE)

struct Press {
    Bytes profile;
    GBytes *resource; /* of the built-in profile */
    char description[120];
    int most_ink; /* the sum of a Cmyk */
    cmsHTRANSFORM to_inks, inks_to_lab, inks_to_screen, screen_to_lab;
    uint8_t black_for_grey[FULL + 1];
};

static Rgb level_of(double share) {
    return (Rgb)lround(CLAMP(share, 0, 1) * FULL);
}

Rgb rgb_of(Colour colour) {
    return level_of(colour.red) << 16 | level_of(colour.green) << 8 | level_of(colour.blue);
}

Colour colour_of_rgb(Rgb rgb) {
    return (Colour){(rgb >> 16 & FULL) / 255.0, (rgb >> 8 & FULL) / 255.0, (rgb & FULL) / 255.0, 1};
}

bool rgb_is_grey(Rgb rgb) {
    enum { UNSEEN_TINGE = 8 };
    Rgb red = rgb >> 16 & FULL, green = rgb >> 8 & FULL, blue = rgb & FULL;
    return MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) <= UNSEEN_TINGE;
}

static void convert_rgb(cmsHTRANSFORM transform, Rgb rgb, void *result) {
    const uint8_t levels[] = {rgb >> 16 & FULL, rgb >> 8 & FULL, rgb & FULL};
    cmsDoTransform(transform, levels, result, 1);
}

static cmsCIELab look_of_inks(const Press *press, Cmyk inks) {
    cmsCIELab look;
    cmsDoTransform(press->inks_to_lab, inks.ink, &look, 1);
    return look;
}

static cmsCIELab look_on_screen(const Press *press, Rgb colour) {
    cmsCIELab look;
    convert_rgb(press->screen_to_lab, colour, &look);
    return look;
}

/* Black takes over the grey that the three colours make together, which keeps the shade. Only if
 * that is not enough do they all get thinner. */
static Cmyk within_limit(Cmyk inks, int most) {
    uint8_t *ink = inks.ink;
    int colours = ink[0] + ink[1] + ink[2], excess = colours + ink[BLACK_INK] - most;
    if (excess <= 0)
        return inks;
    int room = FULL - ink[BLACK_INK];
    int grey = MIN(MIN(ink[0], ink[1]), MIN(ink[2], excess * FULL / (3 * FULL - room)));
    ink[BLACK_INK] = (uint8_t)(ink[BLACK_INK] + grey * room / FULL);
    colours -= 3 * grey;
    int allowed = MIN(colours, most - ink[BLACK_INK]);
    for (int i = 0; i < BLACK_INK; i++)
        ink[i] = (uint8_t)((ink[i] - grey) * allowed / MAX(colours, 1));
    return inks;
}

Cmyk press_inks(const Press *press, Rgb colour) {
    Cmyk inks = {0};
    if (colour != WHITE_RGB)
        convert_rgb(press->to_inks, colour, inks.ink);
    return within_limit(inks, press->most_ink);
}

Cmyk press_fine_inks(const Press *press, Rgb colour) {
    if (!rgb_is_grey(colour))
        return press_inks(press, colour);
    return (Cmyk){.ink[BLACK_INK] = press->black_for_grey[colour >> 8 & FULL]};
}

double press_shift(const Press *press, Rgb colour, Rgb *printed) {
    Cmyk inks = press_inks(press, colour);
    uint8_t levels[3];
    cmsDoTransform(press->inks_to_screen, inks.ink, levels, 1);
    *printed = (Rgb)(levels[0] << 16 | levels[1] << 8 | levels[2]);
    cmsCIELab wanted = look_on_screen(press, colour), got = look_of_inks(press, inks);
    return cmsCIE2000DeltaE(&wanted, &got, 1, 1, 1);
}

static double luminance(cmsCIELab look) {
    cmsCIEXYZ light;
    cmsLab2XYZ(NULL, &light, &look);
    return light.Y;
}

static double luminance_of_black_ink(const Press *press, int amount) {
    return luminance(look_of_inks(press, (Cmyk){.ink[BLACK_INK] = (uint8_t)amount}));
}

/* The screen's greys are spread between solid black ink and the paper. */
static void match_greys(Press *press) {
    double darkest = luminance_of_black_ink(press, FULL);
    press->black_for_grey[0] = FULL;
    for (int grey = 1, amount = FULL; grey < FULL; grey++) {
        double wanted =
            darkest + (1 - darkest) * luminance(look_on_screen(press, (Rgb)grey * 0x010101));
        while (amount > 0 && luminance_of_black_ink(press, amount - 1) <= wanted)
            amount--;
        press->black_for_grey[grey] = (uint8_t)amount;
    }
}

static bool make_transforms(Press *press, cmsHPROFILE inks) {
    cmsHPROFILE screen = cmsCreate_sRGBProfile(), lab = cmsCreateLab4Profile(NULL);
    press->to_inks = cmsCreateTransform(screen, TYPE_RGB_8, inks, TYPE_CMYK_8, INTENT,
                                        FLAGS | cmsFLAGS_HIGHRESPRECALC);
    const cmsUInt32Number seldom = FLAGS | cmsFLAGS_NOOPTIMIZE;
    press->inks_to_lab = cmsCreateTransform(inks, TYPE_CMYK_8, lab, TYPE_Lab_DBL, INTENT, seldom);
    press->inks_to_screen =
        cmsCreateTransform(inks, TYPE_CMYK_8, screen, TYPE_RGB_8, INTENT, seldom);
    press->screen_to_lab =
        cmsCreateTransform(screen, TYPE_RGB_8, lab, TYPE_Lab_DBL, INTENT, seldom);
    cmsCloseProfile(lab);
    cmsCloseProfile(screen);
    return press->to_inks && press->inks_to_lab && press->inks_to_screen && press->screen_to_lab;
}

/* Tables can be well formed and hold nonsense. Any press can print dull colours. */
static bool prints_dull_colours(const Press *press) {
    const double most_shift = 15;
    for (Rgb corner = 0; corner < 8; corner++) {
        Rgb printed, bits = (corner & 4) << 14 | (corner & 2) << 7 | (corner & 1);
        if (!(press_shift(press, 0x707070 + 0x40 * bits, &printed) < most_shift))
            return false;
    }
    return luminance_of_black_ink(press, FULL) < luminance_of_black_ink(press, 0) / 2;
}

static void read_description(Press *press, cmsHPROFILE profile) {
    char *text = press->description;
    cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", text,
                           sizeof press->description - 1);
    for (char *at = text; *at; at++)
        *at = g_ascii_isprint(*at) ? *at : ' ';
    if (!*g_strstrip(text))
        g_strlcpy(text, "an unnamed profile", sizeof press->description);
}

static const char *read_profile(Press *press, cmsHPROFILE profile) {
    if (cmsGetColorSpace(profile) == cmsSigRgbData)
        return "is an RGB profile, and a press needs a CMYK one";
    if (cmsGetColorSpace(profile) != cmsSigCmykData)
        return "is not a CMYK profile";
    if (cmsGetDeviceClass(profile) != cmsSigOutputClass)
        return "is not the output profile of a press, but a profile of another kind";
    if (cmsGetProfileVersion(profile) >= 4)
        return "is a profile of ICC version 4, and PDF/X-1a can hold only version 2";
    if (!make_transforms(press, profile))
        return "is damaged: its colour tables cannot be read";
    if (!prints_dull_colours(press))
        return "is damaged: its colour tables give the wrong colours";
    read_description(press, profile);
    match_greys(press);
    return NULL;
}

/* lcms passes over tables that lie past the end, so it would take a profile that is cut short, and
 * the shop would get that. */
static const char *read_header(Bytes *profile) {
    enum { SIGNATURE_AT = 36 };
    if (profile->size >= 4 && memcmp(profile->data, "PK\3\4", 4) == 0)
        return "is a ZIP archive, and the profile must first be taken out of it";
    if (profile->size < SIGNATURE_AT + 4 || memcmp(profile->data + SIGNATURE_AT, "acsp", 4) != 0)
        return "is not an ICC profile";
    uint32_t length;
    memcpy(&length, profile->data, sizeof length);
    length = GUINT32_FROM_BE(length);
    if (length > profile->size)
        return "is damaged: its end is missing";
    if (length > LARGEST_PROFILE)
        return "is larger than the limit of 16 MB for a profile";
    profile->size = length;
    return NULL;
}

static const char *read_file(Press *press) {
    const char *fault = read_header(&press->profile);
    if (fault)
        return fault;
    cmsHPROFILE opened =
        cmsOpenProfileFromMem(press->profile.data, (cmsUInt32Number)press->profile.size);
    if (!opened)
        return "is damaged: its list of tables cannot be read";
    fault = read_profile(press, opened);
    cmsCloseProfile(opened);
    return fault;
}

Press *press_open(Bytes profile, int ink_limit, const char **fault) {
    Press *press = g_new(Press, 1);
    *press = (Press){.profile = profile, .most_ink = NO_INK_LIMIT * FULL / 100};
    *fault = read_file(press);
    if (ink_limit < NO_INK_LIMIT)
        press->most_ink = MAX(FULL, ink_limit * FULL / 100 - ROOM_FOR_ROUNDING);
    if (*fault)
        g_clear_pointer(&press, press_free);
    return press;
}

Press *press_built_in(int ink_limit) {
    GBytes *resource = g_resources_lookup_data("/press/swop.icc", 0, NULL);
    const char *fault;
    Press *press = press_open((Bytes){g_bytes_get_data(resource, NULL), g_bytes_get_size(resource)},
                              ink_limit, &fault);
    g_assert(press);
    press->resource = resource;
    return press;
}

void press_free(Press *press) {
    if (!press)
        return;
    g_clear_pointer(&press->to_inks, cmsDeleteTransform);
    g_clear_pointer(&press->inks_to_lab, cmsDeleteTransform);
    g_clear_pointer(&press->inks_to_screen, cmsDeleteTransform);
    g_clear_pointer(&press->screen_to_lab, cmsDeleteTransform);
    g_clear_pointer(&press->resource, g_bytes_unref);
    g_free(press);
}

Bytes press_profile(const Press *press) {
    return press->profile;
}

const char *press_description(const Press *press) {
    return press->description;
}

const char *press_registered_name(const Press *press) {
    return press->resource ? "CGATS TR 003" : NULL;
}
