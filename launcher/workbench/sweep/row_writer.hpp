// Rows as a table, CSV or JSON. Each is printed as it comes, so a sweep of any length takes constant memory.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "flags/flag_spec.hpp"

namespace minispot {

class RowWriter {
 public:
  enum class Format { table, csv, json };

  struct Column {
    std::string name;     // In CSV and JSON.
    std::string heading;  // In a table. Empty leaves the column out.
    std::size_t width;    // A table cannot wait to measure its cells.
  };

  // Prints the head.
  RowWriter(Format style, std::vector<Column> columns);

  // A table shows text for people, and the others show values. `display` is called only for a table.
  template <typename Display>
  void cell(const std::optional<FlagValue>& value, Display display) {
    _format == Format::table ? add_text(display()) : add_value(value);
  }

  void end_row();
  void finish(const char* if_empty);

 private:
  void add_text(const std::string& text);
  void add_value(const std::optional<FlagValue>& value);

  Format _format;
  std::vector<Column> _columns;
  std::string _row;
  std::size_t _column = 0;
  bool _has_rows = false;
};

}  // namespace minispot
