// Numbers as the JVM's options spell them: 512, 0x200, 64m, 2G.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace minispot {

// Digits, then at most one of k, m, g and t in either case. Nothing if that is not it, or it overflows.
std::optional<std::uint64_t> parse_size(std::string_view text, bool allow_hex = true);

}  // namespace minispot
