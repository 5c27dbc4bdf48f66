// The C header, as the library itself must include it.
#pragma once

// The library keeps a copy of each inline function, for languages that cannot read a C header.
#define MINISPOT_INLINE [[gnu::used]] inline

#include "runtime/api/minispot/minispot.h"
