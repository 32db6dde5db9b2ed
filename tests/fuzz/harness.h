/* What the fuzz targets share: a loader whose files are in memory, and checks that hold for any
 * input. A check that fails aborts, which libFuzzer reports. */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include "core/engine/outcome.h"
#include "core/lang/compile.h"
#include "schema/project.h"

#include <glib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct MemoryFile {
    const char *name;
    Bytes bytes;
} MemoryFile;

typedef struct Harness {
    Arena *arena;
    Diagnostics found;
    Loader loader;
    VECTOR(MemoryFile) files;
} Harness;

Harness *harness_begin(void);

/* Checks that every finding has a true place and can be shown, and frees the trial. Gives 0. */
int harness_end(Harness *harness);

/* Any path that ends in this name will read these bytes. */
void harness_add_file(Harness *harness, const char *name, const void *bytes, size_t size);

/* The input as files: `first`, and another after each line `=== NAME`. */
void harness_add_files(Harness *harness, const char *first, const uint8_t *data, size_t size);

/* Loads a file, and checks that a refusal comes with an error. */
const Project *harness_load(Harness *harness, const char *name);

/* A project that is loaded once for all inputs: `harness_deck`, or this variant of it. */
const Project *harness_fixture(const char *variant);

/* A file as the readers would hand it on: valid UTF-8, with no zero byte. */
Snippet harness_snippet(Harness *harness, const MemoryFile *file);

/* Compiles, and plays one short random game. False unless that reached its end. */
bool harness_play(Harness *harness, const Variant *variant, const Setup *setup, Outcome *outcome);

/* A small deck with a field of every kind. */
extern const char harness_deck[];

#endif
