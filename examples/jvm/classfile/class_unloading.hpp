// A class is unloaded when its mirror dies. So all that may still use a Klass, a Method or a Site must keep
// the mirror alive. These do:
//
//  - each instance and array of the class, since the mirror is the class's anchor for the collector;
//  - each frame of one of its methods, on a stack, in a continuation or in a stack trace;
//  - each loader that knows the class by name, and through that each class that has resolved it.
//
// A hidden class has no name in any loader, so it can die alone. The mirror in turn keeps the class's loader,
// static fields and constants alive.
#pragma once

#include "oops/klass.hpp"

namespace jvm {

// Before a class is made: collects if classes have piled up. A collection point. Throws OutOfMemoryError.
void make_room_for_class(size_t class_file_bytes);

// Counts a new class, and deletes it once its mirror has died, unless it is permanent. The caller
// must have just allocated the mirror, and must hold it. A collection point.
void watch_for_unloading(Klass& klass);

struct ClassCounts {
  int64_t loaded, unloaded;  // Since the start, without arrays and primitive types.
};
ClassCounts class_counts();

}  // namespace jvm
