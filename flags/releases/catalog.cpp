#include "flags/releases/catalog.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

using enum SpecialFlag::Fate;
using enum PlainOption::Use;
using enum Message::Channel;

// The long tables are text, read when first needed, so that a plain boot of JDK 25 pays nothing for them.
#include "flags/releases/catalog.inc"

const Updates& updates_in(std::string_view line) { return U[*parse_number<std::size_t>(line)]; }

CatalogFlag read_flag(std::string_view line) {
  FlagSpec spec;
  for (std::string_view* field :
       {&spec.name, &spec.type, &spec.default_value, &spec.kind, &spec.min, &spec.max})
    *field = take_until(line, '|');
  const std::string_view where = take_until(line, '|');
  const Architecture only_on = where == "arm" ? Architecture::arm64 : Architecture::x86_64;
  return {spec, where == "both" ? std::nullopt : std::optional(only_on), updates_in(line)};
}

CatalogTagSet read_tags(std::string_view line) { return {take_until(line, '|'), updates_in(line)}; }

// Never freed, since a Flags points into it and threads may still run during exit().
template <typename Row>
const std::vector<Row>& read_rows(std::string_view text, Row (*read)(std::string_view)) {
  auto& rows = *new std::vector<Row>;
  rows.reserve(static_cast<std::size_t>(std::ranges::count(text, '\n')));
  while (!text.empty()) rows.push_back(read(take_until(text, '\n')));
  return rows;
}

}  // namespace

std::span<const CatalogFlag> Catalog::flags() {
  static const auto& rows = read_rows({all_flags, sizeof all_flags - 1}, read_flag);
  return rows;
}

std::span<const CatalogTagSet> Catalog::log_tags() {
  static const auto& rows = read_rows(all_log_tags, read_tags);
  return rows;
}

std::span<const CatalogTagSet> Catalog::log_tag_sets() {
  static const auto& rows = read_rows(all_log_tag_sets, read_tags);
  return rows;
}

std::span<const CatalogFlag> Catalog::history(std::string_view name) {
  const auto [first, last] =
      std::ranges::equal_range(flags(), name, {}, [](const CatalogFlag& row) { return row.spec.name; });
  return {first, last};
}

const FlagSpec* Catalog::find(std::string_view name, Jdk jdk, Architecture architecture) {
  for (const CatalogFlag& row : history(name)) {
    if (row.jdks.contains(jdk) && row.only_on.value_or(architecture) == architecture) return &row.spec;
  }
  return nullptr;
}

std::span<const PlainOption> Catalog::plain_options() { return all_plain_options; }

const PlainOption* Catalog::plain_option(std::string_view option, Jdk jdk) {
  // The rows are in order, and none has its star before this much of it.
  const std::size_t length = option.starts_with("-XX:") ? 7 : 3;
  const auto start = [&](const PlainOption& row) { return row.pattern.substr(0, length); };
  for (const PlainOption& row :
       std::ranges::equal_range(all_plain_options, option.substr(0, length), {}, start)) {
    if (row.matches(option) && row.jdks.contains(jdk)) return &row;
  }
  return nullptr;
}

bool PlainOption::matches(std::string_view option) const {
  return pattern.ends_with('*') ? option.starts_with(pattern.substr(0, pattern.size() - 1))
                                : option == pattern;
}

Message PlainOption::remark_on(std::string_view option) const {
  return {channel, format(remark, option.substr(pattern.size() - 1)),
          contains(lowercase(pattern), "gc") ? "gc" : "arguments"};
}

const SpecialFlag* Catalog::special(std::string_view name, SpecialFlag::Fate fate, Jdk jdk) {
  const auto name_of = [](const SpecialFlag& row) { return std::string_view(row.name); };
  for (const SpecialFlag& row : std::ranges::equal_range(all_special_flags, name, {}, name_of)) {
    if (row.fate == fate && row.jdks.contains(jdk)) return &row;
  }
  return nullptr;
}

}  // namespace minispot
