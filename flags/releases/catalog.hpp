// Everything the real JDKs recognise: flags, retired flags, other options and log tags.
// The data is in catalog.inc, which scripts/oracle/generate_catalog.py writes by probing them.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "flags/diagnostics.hpp"
#include "flags/flag_spec.hpp"
#include "flags/releases/release.hpp"
#include "flags/support/text.hpp"

namespace minispot {

// One form of a flag, with the JDKs in which it has that form.
struct CatalogFlag {
  FlagSpec spec;
  std::optional<Architecture> only_on;
  const Updates& jdks;
};

// A name that some JDKs answer specially.
struct SpecialFlag {
  enum class Fate {
    deprecated,  // Works, with a warning that names `detail`, the version.
    alias,       // Stands for the flag `detail`.
    obsolete,    // Ignored, with a warning that names `detail`, the version.
    develop,     // Only in a debug build.
    notproduct,  // Likewise, under an older name.
  };

  // Arrays, since the loader would have to adjust each pointer in the table at every start.
  char name[56];
  Fate fate;
  char detail[40];
  Updates jdks;
};

// An option that is no flag, such as -ea or -Xverify:none, or a flag that a JDK has a remark about.
struct PlainOption {
  enum class Use { accepted, launcher_only, refused };

  std::string_view pattern;  // A star at the end stands for anything.
  Use use;
  Message::Channel channel;
  Format<std::string_view> remark;  // May be empty. {0} is what the star matched.
  Updates jdks;

  bool matches(std::string_view option) const;
  Message remark_on(std::string_view option) const;
};

struct CatalogTagSet {
  std::string_view tags;  // "gc+heap"
  const Updates& jdks;
};

namespace Catalog {

// Sorted by name, and within a name from the oldest JDK to the newest.
std::span<const CatalogFlag> flags();
std::span<const CatalogFlag> history(std::string_view name);
const FlagSpec* find(std::string_view name, Jdk jdk, Architecture architecture);

const SpecialFlag* special(std::string_view name, SpecialFlag::Fate fate, Jdk jdk);

std::span<const PlainOption> plain_options();
const PlainOption* plain_option(std::string_view option, Jdk jdk);

std::span<const CatalogTagSet> log_tags();
std::span<const CatalogTagSet> log_tag_sets();

}  // namespace Catalog

}  // namespace minispot
