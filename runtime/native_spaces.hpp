// The address space that a JVM reserves beside its heap. minispot reserves it too, so that its process has
// the same shape, but keeps nothing there.
#pragma once

#include "flags/flags.hpp"

namespace minispot {

// The code cache holds machine code: the interpreter's, and what the compilers make.
void codeCache_init(const Flags& flags);

// Metaspace holds what the VM knows of each class.
namespace Metaspace {
void global_initialize(const Flags& flags);
}

// Undoes both.
void release_native_spaces();

}  // namespace minispot
