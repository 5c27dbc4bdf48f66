// jdk.internal.misc.Unsafe names a field by an object and an offset.
#pragma once

#include "oops/klass.hpp"

namespace jvm {

// Static fields are not really in the mirror. An offset from here on counts the fields of the mirror's class.
inline constexpr size_t first_static_offset = size_t{1} << 40;

// For a static field, the object is the mirror of its class.
int64_t unsafe_offset_of(const Field& field);

}  // namespace jvm
