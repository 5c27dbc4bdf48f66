// A line plot as SVG.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace minispot {

struct Plot {
  static constexpr std::size_t max_series = 12;

  struct Scale {
    std::string label;
    bool is_size;  // Drawn in powers of two, and labelled in MiB and GiB.
  };

  struct Mark {
    double x;
    std::string text;
  };

  struct Series {
    std::string label;
    std::vector<std::pair<double, std::optional<double>>> points;  // No y leaves a gap.
    std::vector<Mark> marks;
  };

  struct Band {
    double from;
    double to;
  };

  std::string title;
  std::string subtitle;
  Scale x;
  Scale y;
  std::vector<Series> series;
  std::vector<Band> shaded;  // Stretches of x.

  std::string svg() const;
};

}  // namespace minispot
