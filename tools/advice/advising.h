/* What `balance` and `merge` share: from a request to the written report, the house rule with the
 * prices, and the exit code. */
#ifndef TOOLS_ADVICE_ADVISING_H
#define TOOLS_ADVICE_ADVISING_H

#include "core/advice/advice.h"
#include "tools/cli/request.h"

extern const Flag verdict_flags[]; /* --strict, --price, --write */

/* Fills in the rest of `wanted`, of which the caller gives the effort and the shard or shares. */
ExitCode advise(const Arguments *arguments, const Request *request, AdviceRequest wanted);

#endif
