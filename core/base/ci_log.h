/* A CI service takes some of what a job prints for commands: `##[error]` anywhere in a line, and
 * `::error` at its start. Text from a designer's files must not form them. */
#ifndef CORE_BASE_CI_LOG_H
#define CORE_BASE_CI_LOG_H

#include "core/base/buffer.h"

#include <stdbool.h>

/* Whether the first byte of `rest`, added to the text, would complete the opening of a command. */
bool ci_log_opens_command(const Buffer *text, const char *rest);

#endif
