/* Names for the files that are made from cards, parts and titles. */
#ifndef RENDER_EXPORT_FILE_NAME_H
#define RENDER_EXPORT_FILE_NAME_H

#include "core/base/names.h"

/* A name made of letters, digits, `-` and `_`, which is safe in any file system. */
const char *safe_file_name(Arena *arena, const char *text);

/* Adds the name to those taken. False if some file system would take it for one of them. */
bool file_name_claim(Names *taken, const char *name);

#endif
