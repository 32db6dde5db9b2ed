/* What `tune` is to vary, from --vary and --cards. */
#ifndef TOOLS_SIM_TUNE_FACTORS_H
#define TOOLS_SIM_TUNE_FACTORS_H

#include "core/expect/factors.h"
#include "tools/cli/command.h"

extern const Flag factor_flags[];

/* With neither flag, every option that says which values it takes. False after telling the user
 * what is wrong with the call. */
bool tune_factors_read(const Arguments *arguments, const Variant *variant, Factors *factors);

#endif
