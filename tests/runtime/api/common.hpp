#pragma once

#include "runtime/api/minispot/minispot.hpp"

namespace minispot {

inline constexpr Type box = Type::record(1, 1);
inline constexpr std::size_t MiB = 1 << 20;

}  // namespace minispot
