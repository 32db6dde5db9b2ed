/* Writes values as bytes, or reads them back. The same calls do both, so that each struct is
 * described once. The bytes are the same whatever the machine's word size. Writing changes nothing
 * that it is handed. Private to core/pack. */
#ifndef CORE_PACK_PACKER_H
#define CORE_PACK_PACKER_H

#include "core/base/buffer.h"
#include "core/base/names.h"

/* Start with `packer_for_writing` or `packer_for_reading`. */
typedef struct Packer {
    Arena *arena;
    bool reading;
    Buffer out;
    Bytes in;     /* what is left to read */
    bool damaged; /* and from then on all reads as zero */

    /* A text or an object is packed where it is first met, and after that goes by its number. Even
     * equal texts stay apart, as the compiler tells pieces of code by their addresses. */
    Names addresses;        /* in writing */
    VECTOR(void *) objects; /* in reading */

    VECTOR(struct PackedSource) sources; /* see pack_places.h */
    Names paths, file_names;
} Packer;

Packer packer_for_writing(Arena *arena);
Packer packer_for_reading(Arena *arena, Bytes bytes);

/* Each gives the value: the one that it was handed, or the one that it has read. */
int64_t pack_number(Packer *packer, int64_t number);
/* Of things that take a byte or more each, so that damage cannot claim memory in vain. */
size_t pack_count(Packer *packer, size_t count);

/* For an integer, an enum or a bool. NOT_FOUND stays NOT_FOUND. */
#define PACK_NUMBER(packer, place)                                                                 \
    do {                                                                                           \
        int64_t packed_ = pack_number(packer, (int64_t)(place));                                   \
        if ((packer)->reading)                                                                     \
            (place) = (__typeof__(place))packed_;                                                  \
    } while (0)

void pack_bytes(Packer *packer, Bytes *bytes);
/* It may be NULL. */
void pack_text(Packer *packer, const char **text);
/* The same, but `instead` is what is written. */
void pack_text_as(Packer *packer, const char **text, const char *instead);

/* For a pointer, which may be NULL, to `size` bytes. Gives them if they are still to be packed,
 * and NULL if there are none or they were packed before. */
void *pack_pointer(Packer *packer, const void *pointer_place, size_t size);
/* The same for an array that nothing else points to, and whose length is known. */
void *pack_array(Packer *packer, const void *pointer_place, size_t count, size_t item_size);

#define PACK_POINTER(packer, pointer, pack_object)                                                 \
    do {                                                                                           \
        void *object_ = pack_pointer(packer, &(pointer), sizeof *(pointer));                       \
        if (object_)                                                                               \
            pack_object(packer, object_);                                                          \
    } while (0)

#define PACK_ARRAY(packer, pointer, count, pack_item)                                              \
    do {                                                                                           \
        char *items_ = pack_array(packer, &(pointer), count, sizeof *(pointer));                   \
        for (size_t i_ = 0; items_ && i_ < (count); i_++)                                          \
            pack_item(packer, (void *)(items_ + i_ * sizeof *(pointer)));                          \
    } while (0)

#define PACK_VECTOR(packer, vector, pack_item)                                                     \
    do {                                                                                           \
        size_t count_ = pack_count(packer, (vector).count);                                        \
        if ((packer)->reading) {                                                                   \
            (vector).items = arena_alloc((packer)->arena, count_ * sizeof *(vector).items);        \
            (vector).count = (vector).capacity = count_;                                           \
        }                                                                                          \
        VECTOR_EACH (item_, vector)                                                                \
            pack_item(packer, item_);                                                              \
    } while (0)

#endif
