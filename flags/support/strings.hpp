// Taking text apart. The pieces are views into the caller's text.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minispot {

inline constexpr std::string_view whitespace = " \t\n\v\f\r";
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// Removes and returns what comes before the first separator, or everything if there is none.
std::string_view take_until(std::string_view& text, char separator);

// Removes and returns the next word. Empty when there is none.
std::string_view take_word(std::string_view& text);

// Removes the prefix if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);

// Keeps empty pieces, except after the last separator.
std::vector<std::string_view> split(std::string_view text, char separator);

// Keeps that one too, for a list in which "a," is a mistake.
std::vector<std::string_view> split_fields(std::string_view text, char separator);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);

// With each control character spelt out as "\x1b", but for those in `kept`. A terminal would obey them.
std::string printable(std::string_view text, std::string_view kept = "\n\t");

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// The number that the whole text spells.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace minispot
