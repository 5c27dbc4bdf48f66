// The parts of C++20 that an older Emscripten's library lacks. The page's build includes this first in each
// file, so the project's source needs no #if.
#pragma once

#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <ranges>
#include <string>

// Debian 12 and Ubuntu 24.04 have Emscripten 3.1.6, which is from before the algorithms of std::ranges.
// Those were standardised from range-v3, which stands in for them.
#ifndef __cpp_lib_ranges
#include <range/v3/algorithm.hpp>
#include <range/v3/view/reverse.hpp>

namespace std::ranges {
using namespace ::ranges::cpp20;
}  // namespace std::ranges

namespace std::views {
using ::ranges::cpp20::views::reverse;
}  // namespace std::views
#endif

#if _LIBCPP_VERSION < 200000
namespace std {
// Unlike strtod, this takes no leading space or plus, and no hexadecimal number.
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  string text(first, last);
  text.resize(min(text.size(), text.find_first_of("xX \t\n\v\f\r")));
  char* end = nullptr;
  errno = 0;
  const double read = strtod(text.c_str(), &end);
  if (end == text.c_str() || text[0] == '+') return {first, errc::invalid_argument};
  const char* const rest = first + (end - text.c_str());
  if (errno == ERANGE) return {rest, errc::result_out_of_range};
  value = read;
  return {rest, errc()};
}
}  // namespace std
#endif
