/* Runs one of a variant's `tests`, giving each question the next queued answer. */
#ifndef CORE_ENGINE_SCENARIO_H
#define CORE_ENGINE_SCENARIO_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"

/* False after reporting why the test failed. Adds the work done to `*steps`. */
bool scenario_run(const Variant *variant, const Scenario *test, Diagnostics *diagnostics,
                  uint64_t *steps);

#endif
