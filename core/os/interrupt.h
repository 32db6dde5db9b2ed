/* What happens on Ctrl-C and its kin. Normally unfinished output files are removed and the program
 * ends at once. A command that has something to show for half its work asks to be told instead. */
#ifndef CORE_OS_INTERRUPT_H
#define CORE_OS_INTERRUPT_H

#include <stdatomic.h>
#include <stdbool.h>

/* For `main`. Also turns a closed pipe and a limit on file size into ordinary write errors, and a
 * library's abort for want of memory into a message. */
void interrupt_install(void);
/* Says that memory has run out, removes unfinished output and exits with 1. Allocates nothing. */
_Noreturn void interrupt_out_of_memory(void);

/* From now on, a first Ctrl-C or SIGTERM only sets the flag that this gives, and cuts short a
 * blocking read. A later one still ends the program. */
const atomic_bool *interrupt_catch(void);

/* Ctrl-C ends the program again. */
void interrupt_release(void);

/* Whether that flag is set. */
bool interrupted(void);

#endif
