// Release: everything that differs between JDKs, apart from the flag table, as named fields.
#pragma once

#include <string>
#include <string_view>

namespace minispot {

// A column of the catalog. Rules never look at it: they ask a field of Release.
enum class Jdk { jdk8, jdk11, jdk17, jdk21, jdk25 };

class JdkSet {
 public:
  constexpr explicit JdkSet(Jdk jdk) : _bits(1U << static_cast<unsigned>(jdk)) {}
  constexpr bool contains(Jdk jdk) const { return (_bits & JdkSet(jdk)._bits) != 0; }
  constexpr JdkSet operator|(JdkSet other) const {
    other._bits |= _bits;
    return other;
  }

 private:
  unsigned _bits;
};

struct Release {
  // "25", or "21+NAME-NAME". Throws UsageError.
  static Release named(std::string_view name);

  std::string name = "25";
  std::string_view build = "25.0.2";
  Jdk jdk = Jdk::jdk25;

  bool command_line_origin_is_sticky = true;
  bool polls_by_page_trap = false;
  bool always_captures_initial_stack = false;
  bool sr_failure_is_initialization_error = true;
};

}  // namespace minispot
