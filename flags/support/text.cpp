#include "flags/support/text.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <array>

namespace minispot {

std::string to_string(Bytes size) {
  static constexpr std::array units{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  while (unit + 1 < units.size() && size.count >> (10 * (unit + 1)) != 0) unit++;
  auto is_whole = [&](std::size_t in) { return size.count % (std::uint64_t{1} << (10 * in)) == 0; };

  // A whole number of the next unit down is exact and still short: 1792 MiB, not 1.75 GiB.
  if (unit > 1 && !is_whole(unit) && is_whole(unit - 1) && size.count >> (10 * unit) < 10) unit--;
  if (is_whole(unit)) return fmt::format("{} {}", size.count >> (10 * unit), units[unit]);
  const double amount =
      static_cast<double>(size.count) / static_cast<double>(std::uint64_t{1} << (10 * unit));
  return fmt::format("{:.2f} {}", amount, units[unit]);
}

using OperandStore = fmt::dynamic_format_arg_store<fmt::format_context>;

static void add(OperandStore& store, const Operand& operand) {
  std::visit(
      [&store]<typename T>(const T& value) {
        if constexpr (std::same_as<T, Bytes>) {
          store.push_back(to_string(value));
        } else {
          store.push_back(value);
        }
      },
      operand);
}

std::string format_operands(const char* pattern, std::initializer_list<Operand> operands) {
  OperandStore store;
  for (const Operand& operand : operands) add(store, operand);
  return fmt::vformat(pattern, store);
}

void Text::keep(std::initializer_list<Operand> operands) {
  _operands.reserve(operands.size());
  for (const Operand& operand : operands) {
    if (const auto* view = std::get_if<std::string_view>(&operand)) {
      _operands.emplace_back(std::string(*view));
    } else {
      _operands.emplace_back(operand);
    }
  }
}

std::string Text::str() const {
  OperandStore store;
  for (const auto& kept : _operands) std::visit([&store](const auto& value) { add(store, value); }, kept);
  return fmt::vformat(_format, store);
}

}  // namespace minispot
