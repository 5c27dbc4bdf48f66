#include "workbench/sweep/plot.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

constexpr double page_width = 860;
constexpr double left_edge = 90;
constexpr double right_edge = page_width - 40;
constexpr double top_edge = 72;
constexpr double bottom_edge = 430;
constexpr std::size_t most_cliffs = 12;

// Lines often lie on top of each other, so each has its own dashes as well as its own colour.
constexpr const char* colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"};
constexpr const char* dashes[] = {"none", "9 5", "2 4", "12 4 2 4"};

// Only ASCII is sure to be valid in the file, whatever bytes the user's options hold.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text)
    safe += c == '&'             ? "&amp;"
            : c == '<'           ? "&lt;"
            : c == '>'           ? "&gt;"
            : c < ' ' || c > '~' ? "?"
                                 : std::string(1, c);
  return safe;
}

std::string label(double x, double y, const char* attributes, std::string_view text) {
  return format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes, escaped(text));
}

std::string line(double x1, double y1, double x2, double y2, std::string_view attributes) {
  return format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' {}/>\n", x1, y1, x2, y2, attributes);
}

std::string stroke(std::size_t series) {
  return format("fill='none' stroke='{}' stroke-width='2.2' stroke-dasharray='{}'",
                colours[series % std::size(colours)], dashes[series % std::size(dashes)]);
}

// Maps values to pixels, and picks round values for the grid.
class Ruler {
 public:
  Ruler(const std::vector<double>& values, bool is_size, bool pads, double from, double to)
      : _is_size(is_size), _from(from), _to(to) {
    if (!values.empty()) {
      _low = std::ranges::min(values);
      _high = std::ranges::max(values);
    }
    _is_logarithmic = is_size && _low > 0 && (pads || _high >= 4 * _low);
    if (_is_logarithmic && pads) {
      _low = std::exp2(std::ceil(std::log2(_low)) - 1);
      _high = std::exp2(std::floor(std::log2(_high)) + 1);
    } else if (pads || _low == _high) {
      _low = std::min(_low, 0.0);
      _high = _high * 1.1 + 0.5;
    }
  }

  double operator()(double value) const {
    const double along =
        _is_logarithmic ? std::log(value / _low) / std::log(_high / _low) : (value - _low) / (_high - _low);
    return _from + (_to - _from) * along;
  }

  std::vector<double> ticks() const {
    const double low = _is_logarithmic ? std::log2(_low) : _low;
    const double high = _is_logarithmic ? std::log2(_high) : _high;
    const double least = (high - low) / 11;
    double step = _is_logarithmic ? std::ceil(least) : std::exp2(std::ceil(std::log2(least)));
    if (high - low >= 2) step = std::max(step, 1.0);

    std::vector<double> values;
    for (auto i = static_cast<std::int64_t>(std::ceil(low / step)); static_cast<double>(i) * step <= high;
         i++) {
      const double tick = static_cast<double>(i) * step;
      values.push_back(_is_logarithmic ? std::exp2(tick) : tick);
    }
    return values;
  }

  std::string text(double value) const {
    return _is_size && value > 0 ? to_string(Bytes{static_cast<std::uint64_t>(std::min(value, 0x1p63))})
                                 : format("{:g}", value);
  }

 private:
  bool _is_size;
  bool _is_logarithmic = false;
  double _from;
  double _to;
  double _low = 1;
  double _high = 1;
};

std::string axes(const Plot& plot, const Ruler& x, const Ruler& y) {
  std::string svg;
  for (const double tick : x.ticks()) {
    svg += line(x(tick), top_edge, x(tick), bottom_edge, "stroke='#e6e6e6'") +
           label(x(tick), bottom_edge + 18, "text-anchor='middle'", x.text(tick));
  }
  for (const double tick : y.ticks()) {
    svg += line(left_edge, y(tick), right_edge, y(tick), "stroke='#e6e6e6'") +
           label(left_edge - 8, y(tick) + 4, "text-anchor='end'", y.text(tick));
  }
  svg += format("<path d='M{} {}V{}H{}' fill='none' stroke='#444'/>\n", left_edge, top_edge, bottom_edge,
                right_edge);
  svg += label((left_edge + right_edge) / 2, bottom_edge + 40, "text-anchor='middle' font-size='14'",
               plot.x.label);
  return svg + label(-(top_edge + bottom_edge) / 2, 20,
                     "transform='rotate(-90)' text-anchor='middle' font-size='14'", plot.y.label);
}

std::string curve(const Plot::Series& series, std::size_t index, const Ruler& x, const Ruler& y) {
  std::string path;
  bool pen_is_down = false;
  for (const auto& [at, value] : series.points) {
    if (value) path += format("{}{:.1f} {:.1f}", pen_is_down ? "L" : "M", x(at), y(*value));
    pen_is_down = value.has_value();
  }
  return format("<path d='{}' {}/>\n", path, stroke(index));
}

// A cliff that several lines share is marked once, and one that not all share says which it belongs to.
std::vector<Plot::Mark> cliffs_of(const Plot& plot) {
  std::map<std::pair<double, std::string>, std::vector<std::string>> owners;
  for (const Plot::Series& series : plot.series) {
    for (const Plot::Mark& mark : series.marks) owners[{mark.x, mark.text}].push_back(series.label);
  }
  std::vector<Plot::Mark> marks;
  for (const auto& [mark, names] : owners) {
    const std::string whose = names.size() == plot.series.size() ? ""
                              : names.size() == 1                ? format(" ({})", names[0])
                                                                 : format(" ({} lines)", names.size());
    marks.push_back({mark.first, mark.second + whose});
  }
  return marks;
}

// Each cliff has a number above the plot, and its words in a list below, where they cover no line.
std::string cliffs(const std::vector<Plot::Mark>& marks, const Ruler& x, double list_top) {
  if (marks.size() > most_cliffs)
    return label(left_edge, list_top, "fill='#555'",
                 format("{} cliffs are too many to mark. --cliffs lists them.", marks.size()));
  std::string svg;
  double free_from = 0;
  for (std::size_t i = 0; i < marks.size(); i++) {
    const double number_at = std::max(x(marks[i].x), free_from);
    free_from = number_at + 15;
    svg += line(x(marks[i].x), top_edge, x(marks[i].x), bottom_edge, "stroke='#777' stroke-dasharray='3 3'") +
           label(number_at, top_edge - 4, "text-anchor='middle' fill='#555'", std::to_string(i + 1)) +
           label(left_edge, list_top + 17 * static_cast<double>(i), "fill='#555'",
                 format("{}. {}", i + 1, marks[i].text));
  }
  return svg;
}

}  // namespace

std::string Plot::svg() const {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Series& each : series) {
    for (const auto& [at, value] : each.points) {
      xs.push_back(at);
      if (value) ys.push_back(*value);
    }
  }
  const Ruler x_ruler(xs, x.is_size, false, left_edge, right_edge);
  const Ruler y_ruler(ys, y.is_size, true, bottom_edge, top_edge);

  const std::size_t legend_rows = (series.size() + 1) / 2;
  const std::vector<Mark> marks = cliffs_of(*this);
  const double list_top = bottom_edge + 70 + 20 * static_cast<double>(legend_rows);
  const double height = list_top + 17 * static_cast<double>(marks.size() > most_cliffs ? 1 : marks.size());
  std::string text = format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif' font-size='12'>\n<rect width='{0}' height='{1}' fill='white'/>\n",
      page_width, height);
  text += label(left_edge, 26, "font-size='17' font-weight='bold'", title) +
          label(left_edge, 46, "fill='#555'", subtitle);
  for (const Band& band : shaded) {
    text += format(
        "<rect class='changed' x='{:.1f}' y='{}' width='{:.1f}' height='{}' fill='#f0e442' "
        "fill-opacity='0.25'/>\n",
        x_ruler(band.from), top_edge, std::max(x_ruler(band.to) - x_ruler(band.from), 1.0),
        bottom_edge - top_edge);
  }
  text += axes(*this, x_ruler, y_ruler) + cliffs(marks, x_ruler, list_top);
  for (std::size_t i = 0; i < series.size(); i++) {
    const std::size_t row = i / 2;
    const double legend_x = i % 2 == 0 ? left_edge : (left_edge + right_edge) / 2;
    const double legend_y = bottom_edge + 62 + 20 * static_cast<double>(row);
    text += curve(series[i], i, x_ruler, y_ruler) +
            line(legend_x, legend_y, legend_x + 40, legend_y, stroke(i)) +
            label(legend_x + 48, legend_y + 4, "", series[i].label);
  }
  return text + "</svg>\n";
}

}  // namespace minispot
