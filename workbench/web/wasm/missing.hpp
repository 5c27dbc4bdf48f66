// What Emscripten's libraries lack. Every unit includes this first, so the project's source needs no #if.
#pragma once

#include <dirent.h>
#include <pwd.h>
#include <semaphore.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <ranges>
#include <string>

// ---- What the page runs ----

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

// ---- What only a real boot runs ----
//
// A step decides and acts in one function, so the acting half has to compile too. These are declared and
// never defined. Flags::is_booting() is constant here, so the linker would refuse a page that could reach
// one.

extern "C" {
int sem_clockwait(sem_t*, clockid_t, const timespec*);
int fgetpwent_r(FILE*, passwd*, char*, size_t, passwd**);
#undef getdents64
ssize_t getdents64(int, void*, size_t);
int eventfd(unsigned, int);
long syscall(long, ...);
extern const int SYS_futex, FUTEX_WAIT_BITSET_PRIVATE, FUTEX_BITSET_MATCH_ANY, FUTEX_WAKE_PRIVATE,
    EFD_CLOEXEC, EFD_NONBLOCK;
}

namespace std {
#ifndef __cpp_lib_atomic_ref
template <typename Value>
struct atomic_ref : atomic<remove_const_t<Value>> {
  explicit atomic_ref(Value&);
};
#endif

#ifndef __cpp_lib_smart_ptr_for_overwrite
template <typename Array>
unique_ptr<Array> make_unique_for_overwrite(size_t);
#endif
}  // namespace std
