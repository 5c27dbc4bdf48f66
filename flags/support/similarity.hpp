// "Did you mean": the closest of some names to a misspelt one.
#pragma once

#include <string>
#include <string_view>

namespace minispot {

class ClosestName {
 public:
  // A name must score at least `threshold`, out of 1.
  ClosestName(std::string_view misspelt, double threshold) : _misspelt(misspelt), _best_score(threshold) {}

  void consider(std::string_view name);

  // " Did you mean 'NAME'?", or empty if nothing came close. Of equally close names, the first.
  std::string suggestion() const;

 private:
  std::string_view _misspelt;
  std::string_view _best;
  double _best_score;
};

}  // namespace minispot
