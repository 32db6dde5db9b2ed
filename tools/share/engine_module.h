/* The WebAssembly module of tools/wasm, which the build puts into the program. */
#ifndef TOOLS_SHARE_ENGINE_MODULE_H
#define TOOLS_SHARE_ENGINE_MODULE_H

#include "core/base/buffer.h"

/* Empty if the program was built where nothing could compile it. */
Bytes engine_module(void);

#endif
