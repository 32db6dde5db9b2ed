/* A variant's `expect` entries: limits on balance, judged by playing games. A limit fails when the
 * figure's 99% interval lies wholly outside it, and warns when the interval straddles a bound. */
#ifndef CORE_EXPECT_EXPECT_H
#define CORE_EXPECT_EXPECT_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"
#include "core/os/threads/thread_pool.h"

/* Plays the entry's games at each of its player counts, and reports each limit that fails or is in
 * doubt. False after an error. A variant's entries share `*work`, which starts at 0, so that all
 * together are bounded. */
bool expect_check(const Variant *variant, const Expectation *expectation, const ThreadPool *pool,
                  uint64_t *work, Diagnostics *diagnostics);

#endif
