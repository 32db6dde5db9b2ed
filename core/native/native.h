/* Native code for the programs of long runs: their instructions are written out as C, compiled and
 * loaded. It plays the very games that the interpreter plays, with the same faults and the same
 * count of steps, so it matters to nothing but time whether a program has it. */
#ifndef CORE_NATIVE_NATIVE_H
#define CORE_NATIVE_NATIVE_H

#include "core/bytecode/program.h"
#include "core/os/threads/thread_pool.h"

/* Gives the program native code, which runners that are made from now on use. No other thread may
 * be making one. False, and the interpreter goes on, if the compiler cannot. */
bool native_compile(const Program *program, const char *compiler);

/* Does that with the pool's compiler, once at most, if the pool is about to run so many steps that
 * it saves more time than it takes. */
void native_consider(const Program *program, const ThreadPool *pool, double steps);

/* About how many steps `expert` bots run in so many seconds of one core. */
static inline double native_steps_in(double seconds) {
    return seconds * 50e6;
}

#endif
