// A *stack map* is the compiler's claim of which types a frame holds wherever a jump or an exception may
// land. With it the verifier needs only one pass. Section 4.7.4 of the JVM specification has the format.
#pragma once

#include <functional>
#include <map>

#include "classfile/verification_type.hpp"

namespace jvm {

// A long or a double is followed by its second half. The locals that are not listed are `top`.
struct StackMapFrame {
  static void add(std::vector<VerificationType>& types, const VerificationType& type) {
    types.push_back(type);
    if (type.is_wide()) types.push_back({VerificationType::second_half});
  }

  std::vector<VerificationType> locals, stack;
  bool is_this_uninitialized = false;
};

// The frames by their bci. Each is written as a change to the one before, and the first as one to `entry`.
// `class_at` gives the type for an index of the constant pool. Throws ClassFormatError.
std::map<int, StackMapFrame> parse_stack_map(const Method& method, const StackMapFrame& entry,
                                             const std::function<VerificationType(std::size_t)>& class_at);

}  // namespace jvm
