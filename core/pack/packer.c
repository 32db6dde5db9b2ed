#include "core/pack/packer.h"

#include <stdio.h>
#include <string.h>

/* A number goes seven bits to a byte, lowest first, with its sign in the lowest of all. */
enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

Packer packer_for_writing(Arena *arena) {
    return (Packer){.arena = arena,
                    .out.arena = arena,
                    .addresses.arena = arena,
                    .paths.arena = arena,
                    .file_names.arena = arena};
}

Packer packer_for_reading(Arena *arena, Bytes bytes) {
    return (Packer){.arena = arena, .reading = true, .in = bytes};
}

static void write_digits(Packer *packer, uint64_t bits) {
    do {
        char digit = (char)(bits % MORE_DIGITS | (bits >= MORE_DIGITS ? MORE_DIGITS : 0));
        buffer_append(&packer->out, &digit, 1);
    } while (bits >>= DIGIT_BITS);
}

static uint64_t read_digits(Packer *packer) {
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && packer->in.size && !packer->damaged; shift += DIGIT_BITS) {
        uint64_t digit = (unsigned char)*packer->in.data++;
        packer->in.size--;
        bits |= digit % MORE_DIGITS << shift;
        if (digit < MORE_DIGITS)
            return bits;
    }
    packer->damaged = true;
    return 0;
}

int64_t pack_number(Packer *packer, int64_t number) {
    if (!packer->reading) {
        write_digits(packer, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
        return number;
    }
    uint64_t bits = read_digits(packer);
    return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
}

static size_t pack_up_to(Packer *packer, size_t number, size_t most) {
    uint64_t packed = (uint64_t)pack_number(packer, (int64_t)number);
    packer->damaged |= packer->reading && packed > most;
    return packer->damaged ? 0 : (size_t)packed;
}

size_t pack_count(Packer *packer, size_t count) {
    return pack_up_to(packer, count, packer->in.size ? packer->in.size - 1 : 0);
}

void pack_bytes(Packer *packer, Bytes *bytes) {
    size_t size = pack_count(packer, bytes->size);
    if (!packer->reading) {
        buffer_append(&packer->out, size ? bytes->data : "", size);
        return;
    }
    packer->damaged |= size > packer->in.size;
    size = packer->damaged ? 0 : size;
    *bytes = (Bytes){arena_strndup(packer->arena, packer->in.data, size), size};
    packer->in.data += size;
    packer->in.size -= size;
}

/* The place may hold a pointer of any type, so it is reached as bytes. */
static void *pointer_at(const void *place) {
    void *pointer;
    memcpy(&pointer, place, sizeof pointer);
    return pointer;
}

static void *set_pointer(const void *place, void *pointer) {
    memcpy((void *)place, &pointer, sizeof pointer);
    return pointer;
}

/* Gives whether it is met for the first time. In reading it must then be added to the objects, and
 * otherwise `*object` is set. They are numbered from 1, and 0 is NULL. */
static bool pack_address(Packer *packer, void **object) {
    if (packer->reading) {
        size_t known = packer->objects.count, number = pack_up_to(packer, 0, known + 1);
        *object = number && number <= known ? packer->objects.items[number - 1] : NULL;
        return number > known;
    }
    char address[sizeof(void *) * 2 + 8];
    snprintf(address, sizeof address, "%p", *object);
    size_t known = packer->addresses.texts.count;
    size_t number = *object ? names_add(&packer->addresses, address) + 1 : 0;
    return pack_up_to(packer, number, known + 1) > known;
}

void pack_text_as(Packer *packer, const char **text, const char *instead) {
    void *object = (void *)*text;
    if (pack_address(packer, &object)) {
        Bytes bytes = {instead, instead ? strlen(instead) : 0};
        pack_bytes(packer, &bytes);
        object = (void *)bytes.data;
        if (packer->reading)
            VECTOR_PUSH(packer->arena, packer->objects, object);
    }
    if (packer->reading)
        *text = object;
}

void pack_text(Packer *packer, const char **text) {
    pack_text_as(packer, text, *text);
}

void *pack_pointer(Packer *packer, const void *pointer_place, size_t size) {
    void *object = pointer_at(pointer_place);
    bool is_new = pack_address(packer, &object);
    if (packer->reading && is_new) {
        object = arena_alloc(packer->arena, size);
        VECTOR_PUSH(packer->arena, packer->objects, object);
    }
    if (packer->reading)
        set_pointer(pointer_place, object);
    return is_new ? object : NULL;
}

void *pack_array(Packer *packer, const void *pointer_place, size_t count, size_t item_size) {
    if (!pack_number(packer, pointer_at(pointer_place) != NULL))
        return NULL;
    if (!packer->reading)
        return pointer_at(pointer_place);
    packer->damaged |= count > packer->in.size;
    return packer->damaged
               ? NULL
               : set_pointer(pointer_place, arena_alloc(packer->arena, count * item_size));
}
