// Release: one JDK, with each way in which JDKs behave differently as a named field.
//
// Every release runs the same rules, and no rule can ask which release it runs in. A difference takes one of
// three forms: a number from this class, a guard that names a behaviour, or a function in an older_*.cpp or
// newer_*.cpp behind one early return. Below its guards, each rule is JDK 25's.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flags/releases/behaviours.hpp"
#include "flags/releases/trivia.hpp"
#include "flags/releases/updates.hpp"
#include "flags/support/units.hpp"

namespace minispot {

struct Behaviours {
#define MINISPOT_BEHAVIOUR_FIELD(name, ...) bool name = false;
  MINISPOT_BEHAVIOURS(MINISPOT_BEHAVIOUR_FIELD)
  MINISPOT_TRIVIA(MINISPOT_BEHAVIOUR_FIELD)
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

  // The numbers in which releases differ. Each follows from a behaviour, so an edit can switch it.
  std::uint64_t largest_g1_region() const { return g1_allows_huge_regions ? 512 * M : 32 * M; }
  unsigned g1_time_ratio() const {
    return g1_allows_more_collection_time ? 9 : g1_allows_less_collection_time ? 24 : 12;
  }
  std::uint64_t smallest_max_heap_size() const { return refuses_heap_below_2m ? 2 * M : 0; }
  std::uint64_t class_space_unit() const { return class_space_has_large_chunks ? 16 * M : 4 * M; }
  std::uint64_t c2_buffer_size() const {
    return 5248U + (c2_has_larger_buffer ? 1024U : 0U) + (c2_has_wider_buffer_margins ? 320U : 0U);
  }
  std::uint64_t smallest_code_cache() const { return code_cache_has_segments ? 400 * K : 900 * K; }
  std::uint64_t smallest_stack_of_any_kind() const { return stack_has_page_to_spare ? 136 * K : 132 * K; }

  // What is uncertain about an update that was not run. Empty for one that was.
  std::string caution() const;

  std::string name;
  Jdk jdk;
  std::string_view build;   // The nearest one that was run.
  std::string_view vendor;  // Of that build.
  std::string home;         // The JDK's folder, if that is how it was named.
  int unknown_feature = 0;  // A feature release after the newest known, which then stands in for it.
  bool is_edited = false;   // If so, no JDK vouches for it.
};

struct Behaviour {
  std::string_view name;
  bool Behaviours::* field;
  Updates updates;
  std::string_view source;  // A bug id such as "JDK-8230305", or how else it is known.
  std::string_view meaning;
  bool is_trivial = false;
};

std::span<const Behaviour> behaviours();

// A behaviour that is nothing but a flag's default. A real release has that default from the catalog, so
// these matter only once an edit has switched the behaviour. They are in experiments.cpp.
struct DefaultByBehaviour {
  bool Behaviours::* behaviour;
  std::string_view flag;
  double when_on, when_off;
  bool needs_container = false;  // Outside a container, the behaviour counts as off.
};

std::span<const DefaultByBehaviour> defaults_by_behaviour();

// A named edit of a release. They are in experiments.cpp.
struct Experiment {
  std::string_view name;
  std::string_view meaning;
  void (*edit)(Release&);
};

std::span<const Experiment> experiments();

}  // namespace minispot
