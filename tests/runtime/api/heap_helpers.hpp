#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/runtime/api/common.hpp"

namespace minispot::heap_tests {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

// A size that is there to show up quadratic time need not be paid for under a sanitizer too.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr int size_divisor = 25;
#else
inline constexpr int size_divisor = 1;
#endif

inline constexpr Type pair = Type::record(2, 2);

inline VM boot(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions"});
  return VM({.arguments = arguments});
}

inline VM boot_verifying() { return boot({"-Xmx8m", "-XX:+VerifyBeforeGC", "-XX:+VerifyAfterGC"}); }

// Garbage comes first, so the box has somewhere to move to.
inline Ref boxed(std::int64_t number) {
  allocate(pair);
  return allocate(box, Ref::integer(number));
}

inline std::int64_t unboxed(Ref object) { return object.load(0).as_integer(); }

}  // namespace minispot::heap_tests
