#include "core/native/native.h"

#include "core/engine/vm/zones.h"
#include "core/native/c_source.h"
#include "core/os/compiler/c_compiler.h"

#include <string.h>

/* Nanoseconds, as measured over the library with GCC 12. Only their ratios matter. */
enum { SAVED_A_STEP = 2, COMPILER_START = 50000000, COMPILING_AN_INSTRUCTION = 450000 };
/* A compiler needs more than linear time for one function: twice that at this size. */
enum { MOST_INSTRUCTIONS = 5000, MOST_CONSTANTS = 200000 };

static const struct {
    const char *name;
    void (*function)(void);
} IMPORTS[] = {
#define IMPORT(name) {NATIVE_IMPORT_PREFIX #name, (void (*)(void))(name)},
#include "core/native/imports.def"
};

static bool link_imports(SharedObject *object) {
    for (size_t i = 0; i < COUNT_OF(IMPORTS); i++) {
        void *pointer = shared_object_symbol(object, IMPORTS[i].name);
        if (!pointer)
            return false;
        memcpy(pointer, &IMPORTS[i].function, sizeof IMPORTS[i].function);
    }
    return true;
}

bool native_compile(const Program *program, const char *compiler) {
    Arena *arena = arena_new();
    SharedObject *object = c_compile_and_load(compiler, native_c_source(arena, program));
    arena_free(arena);
    program->native->tried = true;
    if (object && link_imports(object))
        program->native->run = (MachineRun *)shared_object_symbol(object, NATIVE_ENTRY);
    return program->native->run != NULL;
}

static bool repays(const Program *program, double steps) {
    double size = (double)program->code_size;
    return size <= MOST_INSTRUCTIONS && program->bytecode->constants.count <= MOST_CONSTANTS &&
           steps * SAVED_A_STEP >
               COMPILER_START + COMPILING_AN_INSTRUCTION * size * (1 + size / MOST_INSTRUCTIONS);
}

void native_consider(const Program *program, const ThreadPool *pool, double steps) {
    if (pool->compiler && !program->native->tried && !thread_pool_stopped(pool) &&
        repays(program, steps / thread_pool_size(pool)))
        native_compile(program, pool->compiler);
}
