// Formatting, at once or only when someone reads the result.
// The format is fmt's, which stays behind text.cpp to keep rebuilds quick.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "flags/support/checked_format.hpp"

namespace minispot {

// An operand that prints for people: "200 MiB".
struct Bytes {
  std::uint64_t count;
};

std::string to_string(Bytes size);

// Every type that can be printed comes down to one of these, so that each call compiles to little.
using Operand = std::variant<bool, std::int64_t, std::uint64_t, double, Bytes, const void*, std::string_view>;

template <typename T>
Operand as_operand(const T& value) {
  if constexpr (std::same_as<T, bool> || std::same_as<T, Bytes> || std::same_as<T, double>) {
    return value;
  } else if constexpr (std::signed_integral<T>) {
    return std::int64_t{value};
  } else if constexpr (std::unsigned_integral<T>) {
    return std::uint64_t{value};
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return std::string_view(value);
  } else {
    return static_cast<const void*>(value);
  }
}

std::string format_operands(const char* pattern, std::initializer_list<Operand> operands);

// `format` is an object, since a call to a function of that name would also find std::format.
inline constexpr auto format = []<typename... Operands>(Format<Operands...> pattern,
                                                        const Operands&... operands) {
  return format_operands(pattern.text, {as_operand(operands)...});
};

// A format with copies of its operands, for a text that may never be read.
class Text {
 public:
  Text() = default;

  template <typename... Operands>
  explicit Text(Format<Operands...> pattern, const Operands&... operands) : _format(pattern.text) {
    keep({as_operand(operands)...});
  }

  std::string str() const;

 private:
  void keep(std::initializer_list<Operand> operands);

  const char* _format = "";
  std::vector<std::variant<Operand, std::string>> _operands;
};

}  // namespace minispot
