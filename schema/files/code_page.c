#include "schema/files/code_page.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>
#include <uchardet.h>

/* The letters beyond a to z that one language uses. */
static const char *const ALPHABETS[] = {
    "àâæçéèêëîïôœùûüÿ",
    "áéíñóúü",
    "àçéèíïóòúü",
    "áàâãçéêíóôõúü",
    "àèéìíòóù",
    "äöüßé",
    "æøåé",
    "åäöéšž",
    "áðéíóúýþæö",
    "áéèëïóöü",
    "áčďéěíňóřšťúůýž",
    "áäčďéíĺľňóôŕšťúýž",
    "ąćęłńóśźż",
    "áéíóöőúüű",
    "čćđšž",
    "ăâîşţ",
    "âçğıîöşûü",
    "āčēģīķļņšūž",
    "ąčęėįšųūž",
    "äõöüšž",
};
#define EVERY_ALPHABET ((1u << COUNT_OF(ALPHABETS)) - 1)

/* Signs that are at home next to a letter, and those that are so between two. */
static const char BESIDE_LETTERS[] = "‘’“”„«»…–—•·´¡¿©®™°ªº€£¥×²³\u00a0\u00ad";
static const char WITHIN_WORDS[] = "’…–—·´×•\u00a0\u00ad";

typedef struct Oddness {
    size_t faults;
    unsigned languages; /* those that write all of its letters, a bit each */
} Oddness;

static bool is_among(gunichar character, const char *characters) {
    return g_utf8_strchr(characters, -1, character) != NULL;
}

static unsigned alphabets_with(gunichar letter) {
    unsigned found = 0;
    for (size_t i = 0; i < COUNT_OF(ALPHABETS); i++)
        found |= (unsigned)is_among(g_unichar_tolower(letter), ALPHABETS[i]) << i;
    return found;
}

static bool is_latin(gunichar character) {
    return g_unichar_isalpha(character) &&
           g_unichar_get_script(character) == G_UNICODE_SCRIPT_LATIN;
}

static bool is_odd_sign(gunichar before, gunichar sign, gunichar after) {
    if (g_unichar_iswide(sign))
        return false;
    if (g_unichar_isalpha(before) && g_unichar_isalpha(after))
        return !is_among(sign, WITHIN_WORDS);
    bool crowded = g_unichar_isalpha(before) || g_unichar_isalpha(after) || before > 0x7f;
    return !g_unichar_isprint(sign) || (crowded && !is_among(sign, BESIDE_LETTERS));
}

/* `run` counts the letters beyond a to z that end with this one. */
static bool is_odd_letter(gunichar before, gunichar letter, gunichar after, size_t run) {
    if ((g_unichar_isupper(letter) && g_unichar_islower(before)) ||
        (letter >= 0xff61 && letter <= 0xff9f))
        return true; /* the latter are half-width kana */
    if (!is_latin(letter))
        return is_latin(before) || is_latin(after);
    if (run > 2 && letter < 0x100)
        return true;
    /* A capital between two small words' letters, and accents that Italian and French put last. */
    return (g_unichar_isupper(before) && g_unichar_isupper(letter) && g_unichar_islower(after)) ||
           (is_among(letter, "ìù") && g_unichar_isalpha(after));
}

static Oddness oddness_of(const char *text) {
    Oddness oddness = {.languages = EVERY_ALPHABET};
    unsigned word = EVERY_ALPHABET;
    gunichar before = ' ';
    size_t run = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at), after = g_utf8_get_char(g_utf8_next_char(at));
        bool letter = g_unichar_isalpha(character) && !is_among(character, "ªºµ");
        run = letter && character > 0x7f ? run + 1 : 0;
        word = letter ? word : EVERY_ALPHABET;
        if (run && is_latin(character)) {
            word &= alphabets_with(character);
            oddness.languages &= word;
        }
        if (character > 0x7f)
            oddness.faults += letter ? !word || is_odd_letter(before, character, after, run)
                                     : is_odd_sign(before, character, after);
        before = character;
    }
    return oddness;
}

/* Twice the faults, and one more for a mix of languages; SIZE_MAX if it cannot be read so. */
static size_t penalty_of(Bytes sample, const char *code_page, char **text) {
    *text =
        g_convert(sample.data, (gssize)sample.size, "UTF-8", code_page, &(gsize){0}, NULL, NULL);
    if (!*text)
        return SIZE_MAX;
    Oddness oddness = oddness_of(*text);
    return 2 * oddness.faults + !oddness.languages;
}

static const char *by_statistics(Arena *arena, Bytes sample) {
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, sample.data, sample.size);
    uchardet_data_end(detector);
    g_autofree char *name = g_ascii_strdown(uchardet_get_charset(detector), -1);
    uchardet_delete(detector);
    /* Windows has added to Shift-JIS, and keeps the backslash where the standard has a yen sign. */
    return strcmp(name, "shift_jis") == 0            ? "cp932"
           : *name && !g_str_has_prefix(name, "utf") ? arena_strdup(arena, name)
                                                     : WESTERN_CODE_PAGE;
}

const char *code_page_guess(Arena *arena, Bytes sample, Certainty *certainty) {
    enum { ENOUGH_FOR_STATISTICS = 100 };
    const char *detected = by_statistics(arena, sample);
    size_t high_bytes = 0;
    for (size_t i = 0; i < sample.size; i++)
        high_bytes += (unsigned char)sample.data[i] > 0x7f;
    const char *rivals[] = {high_bytes >= ENOUGH_FOR_STATISTICS ? detected : WESTERN_CODE_PAGE,
                            "windows-1250",
                            "windows-1251",
                            "macintosh",
                            "cp932",
                            detected};
    g_autofree char *western_text = NULL;
    size_t western = penalty_of(sample, WESTERN_CODE_PAGE, &western_text), least = SIZE_MAX;
    const char *best = NULL;
    bool supported = false; /* statistics point to a reading that differs, and is no worse */
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        g_autofree char *text = NULL;
        size_t penalty = penalty_of(sample, rivals[i], &text);
        if (!text || g_strcmp0(text, western_text) == 0)
            continue;
        supported |= rivals[i] == detected && penalty <= western;
        if (penalty < least) {
            least = penalty;
            best = rivals[i];
        }
    }
    /* A table of translations mixes languages too, so that alone does not overrule the usual. */
    bool overruled = least < western && (western > 1 || supported);
    *certainty = overruled                  ? CERTAINTY_GUESSED
                 : western > 0 || supported ? CERTAINTY_DOUBTFUL
                                            : CERTAINTY_USUAL;
    return overruled || !western_text ? best : WESTERN_CODE_PAGE;
}
