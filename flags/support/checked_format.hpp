// A format string that is checked against its operands when it is compiled.
//
// fmt has such a check, but its headers are too large to include in every rule.
#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string_view>

namespace minispot {

enum class OperandKind { integer, real, other };

template <typename T>
inline constexpr OperandKind operand_kind =
    std::floating_point<T>                       ? OperandKind::real
    : std::integral<T> && !std::same_as<T, bool> ? OperandKind::integer
                                                 : OperandKind::other;

// This has no definition. The compiler's complaint about a call of it shows the reason.
void format_is_wrong(const char* reason);

// A field is {}, {INDEX}, or either with ":SPEC". A spec may hold one field more, which gives its width.
consteval void check_format(std::string_view text, std::span<const OperandKind> operands) {
  std::size_t unnumbered = 0;
  bool has_numbered = false;
  const auto take_operand = [&](std::size_t& at) {
    const bool is_numbered = text.at(at) >= '0' && text.at(at) <= '9';
    const std::size_t index = is_numbered ? static_cast<std::size_t>(text[at++] - '0') : unnumbered++;
    has_numbered |= is_numbered;
    if (index >= operands.size()) format_is_wrong("a field has no operand");
    if (has_numbered && unnumbered > 0) format_is_wrong("some fields are numbered and some are not");
    return operands[index];
  };

  for (std::size_t at = 0; at < text.size(); at++) {
    const char c = text[at];
    if (c != '{' && c != '}') continue;
    at++;
    if (at == text.size() || (c == '}' && text[at] != '}')) format_is_wrong("a brace stands alone");
    if (text[at] == c) continue;  // A doubled brace stands for itself.

    const OperandKind kind = take_operand(at);
    if (text.at(at) != ':' && text.at(at) != '}') format_is_wrong("a field is not closed");
    for (; text.at(at) != '}'; at++) {
      if (text[at] != '{') continue;
      at++;
      if (take_operand(at) != OperandKind::integer) format_is_wrong("a width is no integer");
    }
    const char type = text[at - 1];
    if ((type == 'f' || type == 'g') && kind != OperandKind::real)
      format_is_wrong("the field needs a double");
    if ((type == 'x' || type == 'X' || type == 'd') && kind != OperandKind::integer)
      format_is_wrong("the field needs an integer");
  }
}

template <OperandKind... kinds>
struct CheckedFormat {
  consteval CheckedFormat(const char* literal) : text(literal) {
    check_format(text, std::array<OperandKind, sizeof...(kinds)>{kinds...});
  }
  const char* text;
};

template <typename... Operands>
using Format = CheckedFormat<operand_kind<Operands>...>;

}  // namespace minispot
