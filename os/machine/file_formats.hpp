// Telling whether a copy of one of the kernel's files is as the kernel would have written it.
#pragma once

#include <optional>
#include <string_view>

namespace minispot {

struct MalformedLine {
  int number;
  const char* expected;
};

// Nothing for a sound file, and for one whose format is not known here.
std::optional<MalformedLine> find_malformed_line(std::string_view path, std::string_view text);

}  // namespace minispot
