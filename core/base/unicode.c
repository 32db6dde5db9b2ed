#include "core/base/unicode.h"

#include <stdlib.h>

enum {
    CAPITAL_DOTTED_I = 0x130,
    DOT_ABOVE = 0x307,
    CAPITAL_SIGMA = 0x3a3,
    FINAL_SIGMA = 0x3c2,
    JOINER = 0x200d,
    REPLACEMENT = 0xfffd,
};

/* Every `step`th character from the first to the last has its other case `shift` further on. */
typedef struct CharacterRun {
    int32_t first, last, step, shift;
} CharacterRun;

static const CharacterRun TO_UPPER[] = {
#define UPPER_RUN(...) {__VA_ARGS__},
#include "core/base/unicode.def"
};

static const CharacterRun TO_LOWER[] = {
#define LOWER_RUN(...) {__VA_ARGS__},
#include "core/base/unicode.def"
};

/* Characters that belong to the letter before them. */
static const CharacterRun JOINS[] = {
#define JOINING(first, last) {first, last, 1, 0},
#include "core/base/unicode.def"
};

/* A character and the several capitals that it takes, as ß takes SS. */
static const uint16_t SPELT_OUT[][4] = {
#define UPPER_SPELT(...) {__VA_ARGS__},
#include "core/base/unicode.def"
};

typedef struct Character {
    int32_t code;
    size_t size;
} Character;

static Character decode(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return (Character){bytes[0], bytes[0] != 0};
    size_t size = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    int32_t code = bytes[0] & 0x7f >> size;
    for (size_t i = 1; i < size; i++) {
        if (bytes[0] < 0xc0 || (bytes[i] & 0xc0) != 0x80)
            return (Character){REPLACEMENT, 1};
        code = code << 6 | (bytes[i] & 0x3f);
    }
    return (Character){code, size};
}

void unicode_add_character(Buffer *out, int32_t code) {
    static const int LEADS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(LEADS[size] | code);
    buffer_append(out, bytes, size);
}

static int against_run(const void *key, const void *item) {
    const CharacterRun *run = item;
    int32_t code = *(const int32_t *)key;
    return code < run->first ? -1 : code > run->last;
}

static int against_spelling(const void *key, const void *item) {
    return *(const int32_t *)key - *(const uint16_t *)item;
}

static int32_t shifted(int32_t code, const CharacterRun *runs, size_t count) {
    const CharacterRun *run = bsearch(&code, runs, count, sizeof *runs, against_run);
    return run && (code - run->first) % run->step == 0 ? code + run->shift : code;
}

static int32_t upper_of(int32_t code) {
    return shifted(code, TO_UPPER, COUNT_OF(TO_UPPER));
}

static int32_t lower_of(int32_t code) {
    return shifted(code, TO_LOWER, COUNT_OF(TO_LOWER));
}

static const uint16_t *spelling_of(int32_t code) {
    return bsearch(&code, SPELT_OUT, COUNT_OF(SPELT_OUT), sizeof *SPELT_OUT, against_spelling);
}

static bool has_case(int32_t code) {
    return upper_of(code) != code || lower_of(code) != code || spelling_of(code);
}

static bool joins(int32_t code) {
    return code >= JOINS[0].first &&
           bsearch(&code, JOINS, COUNT_OF(JOINS), sizeof *JOINS, against_run);
}

static bool is_half_a_flag(int32_t code) {
    return code >= 0x1f1e6 && code <= 0x1f1ff;
}

size_t unicode_letter_size(const char *text) {
    Character last = decode(text), next = decode(text + last.size);
    size_t size = last.size;
    bool flag = is_half_a_flag(last.code) && is_half_a_flag(next.code);
    while (next.size && (flag || joins(next.code) || last.code == JOINER)) {
        flag = false;
        size += next.size;
        last = next;
        next = decode(text + size);
    }
    return size;
}

size_t unicode_count_letters(const char *text) {
    size_t count = 0;
    for (; *text; text += unicode_letter_size(text))
        count++;
    return count;
}

size_t unicode_space_size(const char *text) {
    static const CharacterRun SPACES[] = {{'\t', '\r', 1, 0},     {' ', ' ', 1, 0},
                                          {0x85, 0x85, 1, 0},     {0xa0, 0xa0, 1, 0},
                                          {0x1680, 0x1680, 1, 0}, {0x2000, 0x200a, 1, 0},
                                          {0x2028, 0x2029, 1, 0}, {0x202f, 0x202f, 1, 0},
                                          {0x205f, 0x205f, 1, 0}, {0x3000, 0x3000, 1, 0}};
    Character first = decode(text);
    return bsearch(&first.code, SPACES, COUNT_OF(SPACES), sizeof *SPACES, against_run) ? first.size
                                                                                       : 0;
}

void unicode_upper(Buffer *out, const char *text) {
    for (Character each; (each = decode(text)).size; text += each.size) {
        const uint16_t *spelling = spelling_of(each.code);
        if (!spelling)
            unicode_add_character(out, upper_of(each.code));
        for (size_t i = 1; spelling && i < COUNT_OF(*SPELT_OUT) && spelling[i]; i++)
            unicode_add_character(out, spelling[i]);
    }
}

void unicode_lower(Buffer *out, const char *text) {
    int32_t before = 0;
    for (Character each; (each = decode(text)).size; text += each.size) {
        if (each.code == CAPITAL_DOTTED_I) {
            unicode_add_character(out, 'i');
            unicode_add_character(out, DOT_ABOVE);
        } else if (each.code == CAPITAL_SIGMA && has_case(before) &&
                   !has_case(decode(text + unicode_letter_size(text)).code)) {
            unicode_add_character(out, FINAL_SIGMA);
        } else {
            unicode_add_character(out, lower_of(each.code));
        }
        before = joins(each.code) ? before : each.code;
    }
}
