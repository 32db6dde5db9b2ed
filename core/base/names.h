/* A hash table that numbers texts from 0 in the order of their arrival, so that equal texts get
 * equal numbers. Start with `Names names = {.arena = arena}`. */
#ifndef CORE_BASE_NAMES_H
#define CORE_BASE_NAMES_H

#include "core/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

#define NOT_FOUND SIZE_MAX

typedef VECTOR(const char *) Texts;

/* By their bytes, whatever the locale. */
void texts_sort(Texts *texts);

typedef struct Names {
    Arena *arena;
    Texts texts;
    uint32_t *buckets; /* a text's number plus one; 0 is a free bucket */
    size_t bucket_count;
} Names;

/* The text's number. A new text is copied into the arena. */
size_t names_add(Names *names, const char *text);

/* Adds the text, and gives whether it is new. */
bool names_add_new(Names *names, const char *text);

/* The text's number, or NOT_FOUND. */
size_t names_find(const Names *names, const char *text);

#endif
