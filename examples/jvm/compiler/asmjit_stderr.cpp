// Debian's asmjit is built for programs, and reads `stderr` in a way that a shared library can do only for a
// variable of its own. So the linker sends every use of `stderr` in libjvm.so to this copy.

#include <cstdio>

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
extern FILE* __real_stderr;
[[gnu::visibility("hidden")]] FILE* __wrap_stderr;
}

[[gnu::constructor(101)]] static void copy_stderr() { __wrap_stderr = __real_stderr; }
// NOLINTEND(bugprone-reserved-identifier)
