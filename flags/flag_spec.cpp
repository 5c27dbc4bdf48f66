#include "flags/flag_spec.hpp"

#include <charconv>

#include "flags/support/text.hpp"

namespace minispot {

namespace {

template <typename Number>
Number read(std::string_view text) {
  Number number{};
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace

std::string to_string(const FlagValue& value) {
  if (const double* number = std::get_if<double>(&value)) return format("{:f}", *number);
  return exact_text(value);
}

std::string exact_text(const FlagValue& value) {
  return std::visit([](const auto& held) { return format("{}", held); }, value);
}

FlagValue FlagSpec::value_of(std::string_view text) const {
  if (is_bool()) return text == "true";
  if (is_string()) return std::string(text);
  if (type == "double") return read<double>(text);
  if (is_signed()) return read<std::int64_t>(text);
  return read<std::uint64_t>(text);
}

bool FlagSpec::in_range(const FlagValue& value) const {
  return min.empty() || (value_of(min) <= value && value <= value_of(max));
}

}  // namespace minispot
