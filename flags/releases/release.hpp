// Release: everything that differs between JDKs, apart from the flag table, as named fields.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flags/releases/behaviours.hpp"

namespace minispot {

// A column of the catalog. Rules never look at it: they ask a field of Release.
enum class Jdk { jdk8, jdk11, jdk17, jdk21, jdk25 };

class JdkSet {
 public:
  constexpr JdkSet() = default;
  constexpr explicit JdkSet(Jdk jdk) : _bits(1U << static_cast<unsigned>(jdk)) {}
  constexpr bool empty() const { return _bits == 0; }
  constexpr bool contains(Jdk jdk) const { return (_bits & JdkSet(jdk)._bits) != 0; }
  constexpr JdkSet operator|(JdkSet other) const {
    other._bits |= _bits;
    return other;
  }

 private:
  unsigned _bits = 0;
};

// It has no ordering, so that no rule can say "if the release is at least 17".
struct Release {
  // "25", "21+NAME-NAME": a JDK, then experiments or behaviours to switch on or off. Throws UsageError.
  static Release named(std::string_view name);

  // The five real ones, oldest first.
  static std::vector<Release> all();

  std::string name = "25";
  std::string_view build = "25.0.2";  // The one that it was checked against.
  Jdk jdk = Jdk::jdk25;
  bool is_edited = false;  // If so, no JDK vouches for it.

#define MINISPOT_BEHAVIOUR_FIELD(name, value, ...) bool name = value;
  MINISPOT_BEHAVIOURS(MINISPOT_BEHAVIOUR_FIELD)
};

struct Behaviour {
  std::string_view name;
  bool Release::* field;
  std::string_view bug_id;  // May be empty.
  std::string_view meaning;
};

std::span<const Behaviour> behaviours();

// A named edit of a release. They are in experiments.cpp.
struct Experiment {
  std::string_view name;
  std::string_view meaning;
  void (*edit)(Release&);
};

std::span<const Experiment> experiments();

// "JDK 8, 11 and 17"
std::string describe(JdkSet jdks);

}  // namespace minispot
