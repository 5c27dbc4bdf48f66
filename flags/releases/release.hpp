// Release: one JDK, with each way in which JDKs behave differently as a named field.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flags/releases/behaviours.hpp"
#include "flags/releases/updates.hpp"

namespace minispot {

struct Behaviours {
#define MINISPOT_BEHAVIOUR_FIELD(name, ...) bool name = false;
  MINISPOT_BEHAVIOURS(MINISPOT_BEHAVIOUR_FIELD)

  bool operator==(const Behaviours&) const = default;
};

struct Release : Behaviours {
  Release();  // JDK 25.
  Release(Jdk update, std::string title);

  // "17", "8u332", "17.0.3+7" or a JDK's folder, then any edits: "21+NAME-NAME". Throws UsageError.
  static Release named(std::string_view text);

  // Oldest first: the long-term releases, every feature release, and every build that was run.
  static std::vector<Release> all();
  static std::vector<Release> features();
  static std::vector<Release> builds();

  // Where this is false, the boot takes its rules from the folders called other_releases.
  bool is_jdk25() const;

  // A format as this release words it. Rules give JDK 25's words, and wordings.cpp has the others.
  const char* wording(const char* jdk25_words) const;

  // What is uncertain about an update that was not run. Empty for one that was.
  std::string caution() const;

  std::string name;
  Jdk jdk;
  std::string_view build;   // The nearest one that was run.
  std::string_view vendor;  // Of that build.
  bool is_edited = false;   // If so, no JDK vouches for it.
};

struct Behaviour {
  std::string_view name;
  bool Behaviours::* field;
  Updates updates;
  std::string_view source;  // A bug id such as "JDK-8230305", or how else it is known.
  std::string_view meaning;
};

std::span<const Behaviour> behaviours();

// A named edit of a release. They are in experiments.cpp.
struct Experiment {
  std::string_view name;
  std::string_view meaning;
  void (*edit)(Release&);
};

std::span<const Experiment> experiments();

}  // namespace minispot
