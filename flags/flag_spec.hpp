// What a flag is, apart from its current value.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

namespace minispot {

using FlagValue = std::variant<bool, std::int64_t, std::uint64_t, double, std::string>;

template <typename T>
FlagValue flag_value(T field) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double>) {
    return field;
  } else if constexpr (std::is_signed_v<T>) {
    return std::int64_t{field};
  } else {
    return std::uint64_t{field};
  }
}

// As PrintFlagsFinal shows it.
std::string to_string(const FlagValue& value);

// The same but for a double, which loses no digit and gains no zero: "25", not "25.000000".
std::string exact_text(const FlagValue& value);

// Checks that involve more than a range. They are in runtime/arguments/flag_constraints.cpp.
enum class Constraint {
  none,
  power_of_two,
  heap_size,
  soft_max_heap_size,
  survivor_ratio,
  compiler_count,
  concurrent_threads,
};

struct FlagSpec {
  std::string_view name;
  std::string_view type;  // bool, int, uint, intx, uintx, uint64_t, size_t, double, ccstr or ccstrlist
  std::string_view default_value;  // As it is printed. Empty in globals.hpp, whose defaults are typed.
  std::string_view kind;           // As it is printed: "product", "C2 diagnostic", "manageable".
  std::string_view min;            // Empty where any value of the type will do.
  std::string_view max;
  Constraint constraint = Constraint::none;
  std::string_view description;

  bool is_bool() const { return type == "bool"; }
  bool is_string() const { return type.starts_with("ccstr"); }
  bool is_signed() const { return type == "int" || type == "intx"; }
  bool is_diagnostic() const { return kind.find("diagnostic") != std::string_view::npos; }
  bool is_experimental() const { return kind.find("experimental") != std::string_view::npos; }

  // Reads one of this spec's own texts, which have no unit or other flourish.
  FlagValue value_of(std::string_view text) const;
  bool in_range(const FlagValue& value) const;
};

}  // namespace minispot
