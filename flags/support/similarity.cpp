#include "flags/support/similarity.hpp"

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

// The Dice coefficient: the share of letter pairs that the two have in common. Case does not count.
double similarity(const std::string& first, const std::string& second) {
  if (first.size() < 2 || second.size() < 2) return 0;
  int shared = 0;
  for (std::size_t i = 0; i + 1 < first.size(); i++) {
    if (contains(second, std::string_view(first).substr(i, 2))) shared++;
  }
  return 2.0 * shared / static_cast<double>(first.size() + second.size() - 2);
}

}  // namespace

void ClosestName::consider(std::string_view name) {
  if (_misspelt.size() > 4 * name.size()) return;  // Too unlike to be worth the time.
  const double score = similarity(lowercase(name), lowercase(_misspelt));
  if (score > _best_score || (score == _best_score && _best.empty())) {
    _best = name;
    _best_score = score;
  }
}

std::string ClosestName::suggestion() const {
  return _best.empty() ? "" : " Did you mean '" + std::string(_best) + "'?";
}

}  // namespace minispot
