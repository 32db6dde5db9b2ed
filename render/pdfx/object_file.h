/* Writes a PDF 1.4 file one object at a time, and keeps only where each lies, so memory does not
 * grow with what they hold. Objects that are alike are stored once. */
#ifndef RENDER_PDFX_OBJECT_FILE_H
#define RENDER_PDFX_OBJECT_FILE_H

#include "core/base/buffer.h"
#include "core/os/spool.h"

typedef struct ObjectFile ObjectFile;

/* An object's number, never 0. */
typedef unsigned ObjectId;

/* The bytes go to `spool`, which keeps any failure. */
ObjectFile *object_file_new(Spool *spool);
void object_file_free(ObjectFile *file);

/* A number for an object that is not known yet. It must be given to `object_put` or
 * `object_put_stream` before the end. */
ObjectId object_reserve(ObjectFile *file);
void object_put(ObjectFile *file, ObjectId id, const char *text);
/* `entries` are those of its dictionary, without brackets, length or filter. */
void object_put_stream(ObjectFile *file, ObjectId id, const char *entries, Bytes data);

/* The same for objects that need no number of their own. */
ObjectId object_add(ObjectFile *file, const char *text);
ObjectId object_add_stream(ObjectFile *file, const char *entries, Bytes data);

/* Writes the index and the trailer. False if the file is too large for this version of PDF. */
bool object_file_end(ObjectFile *file, ObjectId catalog, ObjectId info);

/* Adds numbers as PDF spells them, each followed by a space. */
void add_numbers(Buffer *text, const double *numbers, size_t count);
#define ADD_NUMBERS(text, ...)                                                                     \
    add_numbers(text, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

/* Adds UTF-8 text as a string of PDF. */
void add_string(Buffer *text, const char *string);

#endif
