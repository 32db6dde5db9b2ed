#include "core/engine/vm/machine.h"

Runner *runner_new(Arena *arena, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    Runner *runner = ARENA_NEW(arena, Runner);
    *runner =
        (Runner){.program = program, .limits = DEFAULT_LIMITS, .hooks.viewer = VIEW_EVERYTHING};
    runner->native = program->native ? program->native->run : NULL;
    runner->action_uses = ARENA_ARRAY(arena, uint64_t, program->actions.count);
    Scratch *scratch = runner->scratch = ARENA_NEW(arena, Scratch);
    scratch->value.arena = arena;
    scratch->spare_heap = ARENA_ARRAY(arena, int64_t, bytecode->heap_words + 1);
    scratch->drawn_capacity =
        bytecode->questions.count ? bytecode->heap_words + bytecode->registers.count : 0;
    scratch->drawn_words = ARENA_ARRAY(arena, int64_t, scratch->drawn_capacity);
    return runner;
}
