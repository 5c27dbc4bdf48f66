// A format string with its operands, put together only when someone reads it.
// The format is fmt's, which stays behind text.cpp to keep rebuilds quick.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace minispot {

// An operand that prints for people: "200 MiB".
struct Bytes {
  std::uint64_t count;
};

std::string to_string(Bytes size);

class Text {
 public:
  Text() = default;

  // The format must outlive the Text, as a string literal does.
  template <typename... Operands>
  Text(const char* format, const Operands&... operands) : _format(format), _operands{operand(operands)...} {}

  std::string str() const;
  std::string_view format() const { return _format; }

 private:
  using Operand = std::variant<bool, std::int64_t, std::uint64_t, double, Bytes, const void*, std::string>;

  template <typename T>
  static Operand operand(const T& value) {
    if constexpr (std::same_as<T, bool> || std::same_as<T, Bytes>) {
      return value;
    } else if constexpr (std::signed_integral<T>) {
      return std::int64_t{value};
    } else if constexpr (std::unsigned_integral<T>) {
      return std::uint64_t{value};
    } else if constexpr (std::floating_point<T>) {
      return double{value};
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      return std::string(value);
    } else {
      return static_cast<const void*>(value);
    }
  }

  const char* _format = "";
  std::vector<Operand> _operands;
};

template <typename... Operands>
std::string format(const char* format, const Operands&... operands) {
  return Text(format, operands...).str();
}

}  // namespace minispot
