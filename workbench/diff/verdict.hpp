// What counts as agreement between a prediction and a real java, and which edit of a release would bring it.
#pragma once

#include "workbench/caution.hpp"
#include "workbench/diff/real_java.hpp"

namespace minispot {

struct Verdict {
  Verdict(const Prediction& prediction, const JavaAnswer& answer);

  struct Difference {
    std::string name;  // A flag, or "starts".
    std::string ours, theirs;
  };
  std::vector<Difference> differences;
  std::size_t compared = 0;
};

// Switches behaviours of a release, one at a time, for as long as that leaves fewer differences. Returns the
// edits, such as "+code_segments_round_up", if none are then left.
std::optional<std::string> edits_that_match(Release release,
                                            const std::function<std::size_t(const Release&)>& differences);

}  // namespace minispot
