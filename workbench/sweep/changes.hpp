// Who is affected: where the contenders of a sweep differ from the first of them.
#pragma once

#include "workbench/json.hpp"
#include "workbench/sweep/sweep.hpp"

namespace minispot {

// From `at` on along the axis, these of the sweep's names differ. None where the contenders agree.
struct ChangeEdge {
  std::uint64_t at;
  std::vector<std::string_view> names;
};

// The first is at the start of the axis. The others are exact to the page or the millicpu.
std::vector<ChangeEdge> find_change_edges(const Sweep& sweep, std::size_t axis, const Point& start);

// "12.5%"
std::string share_of(std::uint64_t count, std::uint64_t total);

// Gathers, in constant memory, how one contender differs from the first.
class ChangeSummary {
 public:
  ChangeSummary(const Sweep& sweep, std::size_t contender);

  // `before` and `after` hold a value for each of the sweep's names.
  void add(std::uint64_t index, std::span<const Outcome> before, std::span<const Outcome> after);
  void merge(const ChangeSummary& later);

  bool has_changes() const { return _changed > 0; }
  std::string text() const;
  Json json() const;

 private:
  struct Step {
    double size = 0;
    std::uint64_t index = 0;
    Outcome before;
    Outcome after;
  };

  struct NameChanges {
    std::uint64_t machines = 0;
    Step gain;
    Step loss;
    std::map<std::string, std::uint64_t> switches;  // "Serial to G1", for what is no number.
  };

  using Span = std::pair<std::uint64_t, std::uint64_t>;

  void mark(std::size_t axis, std::uint64_t bucket, Span positions);
  std::vector<Span> ranges(std::size_t axis) const;
  std::string describe_step(std::string_view name, const Step& step) const;
  Json step_json(const Step& step) const;

  const Sweep* _sweep;
  std::size_t _contender;
  std::uint64_t _machines = 0;
  std::uint64_t _changed = 0;
  std::vector<NameChanges> _names;

  // For each axis, in up to 4096 buckets, the first and last position at which some machine changes.
  std::vector<std::map<std::uint64_t, Span>> _positions;
};

}  // namespace minispot
