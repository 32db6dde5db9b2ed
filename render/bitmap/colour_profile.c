#include "render/bitmap/colour_profile.h"

#include <lcms2.h>
#include <math.h>
#include <stdlib.h>

enum { CHANNELS = 4, MOST_SHARED = 16 };

/* A deck's pictures tend to have one profile, and a printer's takes a tenth of a second to prepare.
 */
static struct {
    GMutex lock;
    struct {
        GBytes *profile;
        ColourModel model;
        ColourConversion conversion;
    } items[MOST_SHARED];
    size_t count;
} shared;

Bytes profile_from_gamma(Arena *arena, double gamma, const double points[8]) {
    static const double srgb[] = {0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};
    points = points ? points : srgb;
    bool usual = fabs(gamma * 2.2 - 1) < 0.05;
    for (size_t i = 0; i < COUNT_OF(srgb); i++)
        usual &= fabs(points[i] - srgb[i]) < 0.01;
    if (usual)
        return (Bytes){0};
    cmsToneCurve *curve = cmsBuildGamma(NULL, 1 / gamma);
    cmsHPROFILE profile = cmsCreateRGBProfile(&(cmsCIExyY){points[0], points[1], 1},
                                              &(cmsCIExyYTRIPLE){{points[2], points[3], 1},
                                                                 {points[4], points[5], 1},
                                                                 {points[6], points[7], 1}},
                                              (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    if (!profile)
        return (Bytes){0};
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, NULL, &size);
    char *data = arena_alloc(arena, size + 1);
    cmsSaveProfileToMem(profile, data, &size);
    cmsCloseProfile(profile);
    return (Bytes){data, size};
}

/* Most profiles are some maker's sRGB, and a JPEG with one can go into a PDF as it is. */
static bool changes_nothing(cmsHTRANSFORM transform, ColourModel model) {
    enum { LEVELS = 6, TOLERANCE = 2 };
    for (int i = 0; i < LEVELS * LEVELS * LEVELS; i++) {
        unsigned char in[CHANNELS] = {0}, out[CHANNELS];
        for (int channel = 0, rest = i; channel < 3;
             channel++, rest /= model == MODEL_GREY ? 1 : LEVELS)
            in[channel] = (unsigned char)(25 + rest % LEVELS * 46);
        cmsDoTransform(transform, in, out, 1);
        for (int channel = 0; channel < 3; channel++)
            if (abs(in[channel] - out[channel]) > TOLERANCE)
                return false;
    }
    return true;
}

static ColourConversion without_profile(const SourceColours *colours) {
    return (ColourConversion){.verdict = colours->model == MODEL_CMYK ? COLOURS_BARE_INKS
                                         : colours->profile.size || colours->profile_is_lost
                                             ? COLOURS_BAD_PROFILE
                                             : COLOURS_SRGB};
}

static ColourConversion prepare(const SourceColours *colours) {
    cmsHPROFILE own =
        cmsOpenProfileFromMem(colours->profile.data, (cmsUInt32Number)colours->profile.size);
    if (!own)
        return without_profile(colours);
    /* Grey pixels come with their value three times, and so also suit an RGB profile. */
    bool grey = colours->model == MODEL_GREY && cmsGetColorSpace(own) == cmsSigGrayData;
    cmsUInt32Number format = colours->model == MODEL_CMYK ? TYPE_CMYK_8
                             : grey                       ? TYPE_GRAY_8 | EXTRA_SH(3)
                                                          : TYPE_RGBA_8;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(own, format, srgb, TYPE_RGBA_8, INTENT_PERCEPTUAL, cmsFLAGS_NOCACHE);
    cmsCloseProfile(srgb);
    cmsCloseProfile(own);
    if (!transform)
        return without_profile(colours);
    if (colours->model == MODEL_CMYK || !changes_nothing(transform, colours->model))
        return (ColourConversion){COLOURS_CONVERTED, transform, false};
    cmsDeleteTransform(transform);
    return (ColourConversion){.verdict = COLOURS_SRGB};
}

ColourConversion conversion_begin(const SourceColours *colours) {
    if (!colours->profile.size)
        return without_profile(colours);
    g_autoptr(GBytes) profile = g_bytes_new(colours->profile.data, colours->profile.size);
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&shared.lock);
    (void)locked;
    for (size_t i = 0; i < shared.count; i++)
        if (shared.items[i].model == colours->model &&
            g_bytes_equal(shared.items[i].profile, profile))
            return shared.items[i].conversion;
    ColourConversion conversion = prepare(colours);
    conversion.is_shared = shared.count < MOST_SHARED;
    if (conversion.is_shared) {
        shared.items[shared.count].profile = g_bytes_ref(profile);
        shared.items[shared.count].model = colours->model;
        shared.items[shared.count++].conversion = conversion;
    }
    return conversion;
}

void conversion_finish(const ColourConversion *conversion) {
    if (conversion->transform && !conversion->is_shared)
        cmsDeleteTransform(conversion->transform);
}

/* Mixes the colours that solid inks give on coated paper, by how much of it each covers
 * (Neugebauer's model). Taking cyan for the mere lack of red would give colours that no press has.
 */
static void mix_inks(const unsigned char *inks, unsigned char *rgb) {
    /* By the inks that overprint: cyan is 1, magenta 2 and yellow 4. */
    static const int solids[8][3] = {{255, 255, 255}, {0, 174, 239}, {236, 0, 140}, {46, 49, 146},
                                     {255, 242, 0},   {0, 166, 81},  {237, 28, 36}, {54, 54, 57}};
    enum { LEFT_BY_BLACK = 33 };
    for (int channel = 0; channel < 3; channel++) {
        int mixed[8];
        for (int i = 0; i < 8; i++)
            mixed[i] = solids[i][channel] * 255;
        for (int ink = 2; ink >= 0; ink--)
            for (int i = 0; i < 1 << ink; i++)
                mixed[i] += (mixed[i + (1 << ink)] - mixed[i]) * inks[ink] / 255;
        rgb[channel] =
            (unsigned char)(mixed[0] * (255 - inks[3] * (255 - LEFT_BY_BLACK) / 255) / (255 * 255));
    }
}

const unsigned char *conversion_apply(const ColourConversion *conversion,
                                      const unsigned char *pixels, unsigned char *spare,
                                      size_t count) {
    if (conversion->transform)
        cmsDoTransform(conversion->transform, pixels, spare, (cmsUInt32Number)count);
    else if (conversion->verdict != COLOURS_BARE_INKS)
        return pixels;
    else
        for (size_t i = 0; i < count; i++)
            mix_inks(pixels + CHANNELS * i, spare + CHANNELS * i);
    return spare;
}
