#include "flags/releases/catalog.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

constexpr CatalogFlag flag(std::string_view name, std::string_view type, std::string_view value,
                           std::string_view kind, std::string_view min, std::string_view max, JdkSet jdks) {
  return {{name, type, value, kind, min, max, Constraint::none, ""}, jdks};
}

using enum SpecialFlag::Fate;
using enum PlainOption::Use;
using enum Message::Channel;
constexpr JdkSet J8{Jdk::jdk8}, J11{Jdk::jdk11}, J17{Jdk::jdk17}, J21{Jdk::jdk21}, J25{Jdk::jdk25};

#include "flags/releases/catalog.inc"

}  // namespace

std::span<const CatalogFlag> Catalog::flags() { return all_flags; }
std::span<const CatalogTagSet> Catalog::log_tags() { return all_log_tags; }
std::span<const CatalogTagSet> Catalog::log_tag_sets() { return all_log_tag_sets; }

std::span<const CatalogFlag> Catalog::history(std::string_view name) {
  const auto [first, last] =
      std::ranges::equal_range(all_flags, name, {}, [](const CatalogFlag& row) { return row.spec.name; });
  return {first, last};
}

const CatalogFlag* Catalog::find(std::span<const CatalogFlag> history, Jdk jdk) {
  const auto row =
      std::ranges::find_if(history, [=](const CatalogFlag& it) { return it.jdks.contains(jdk); });
  return row != history.end() ? &*row : nullptr;
}

std::span<const PlainOption> Catalog::plain_options() { return all_plain_options; }

const PlainOption* Catalog::plain_option(std::string_view option, Jdk jdk) {
  for (const PlainOption& row : all_plain_options) {
    if (row.jdks.contains(jdk) && row.matches(option)) return &row;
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
  for (const SpecialFlag& row : std::ranges::equal_range(all_special_flags, name, {}, &SpecialFlag::name)) {
    if (row.fate == fate && row.jdks.contains(jdk)) return &row;
  }
  return nullptr;
}

}  // namespace minispot
