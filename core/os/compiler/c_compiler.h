/* Compiling C while the program runs, and loading the result into it. */
#ifndef CORE_OS_COMPILER_C_COMPILER_H
#define CORE_OS_COMPILER_C_COMPILER_H

typedef struct SharedObject SharedObject;

/* `compiler` is a program's name or path. Its files lie in a private temporary folder, which is
 * gone on return, and it prints nothing. NULL if it is missing, fails or takes too long. The
 * object stays loaded until the program ends. */
SharedObject *c_compile_and_load(const char *compiler, const char *source);

/* The address of a variable or a function, or NULL. */
void *shared_object_symbol(SharedObject *object, const char *name);

#endif
