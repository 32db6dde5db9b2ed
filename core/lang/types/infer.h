/* Type inference. The whole program is typed again and again, in silence, until no variable's type
 * widens any more; one last pass then reports what is wrong. */
#ifndef CORE_LANG_TYPES_INFER_H
#define CORE_LANG_TYPES_INFER_H

#include "core/lang/types/routine.h"

/* Types `test` in place of `play` unless that is NULL. With `lint`, also warns of what is never
 * used. False after reporting errors. */
bool infer_game(Symbols *symbols, const Scenario *test, bool lint, Roots *roots);

/* Types `value` as a routine with these parameters. NULL after reporting errors. */
Routine *infer_formula(Symbols *symbols, Node *value, bool condition, Nodes parameters,
                       const Type **types);

#endif
