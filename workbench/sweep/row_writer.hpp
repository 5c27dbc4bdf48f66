// Rows as a table, CSV or JSON.
// They are printed a block at a time, so a sweep of any length takes constant memory.
#pragma once

#include <string>
#include <vector>

#include "workbench/outcome.hpp"

namespace minispot {

class RowWriter {
 public:
  enum class Format { table, csv, json };

  struct Column {
    std::string name;     // In CSV and JSON.
    std::string heading;  // In a table. Empty leaves the column out.
    std::size_t width;    // A table cannot wait to measure its cells.
  };

  // Some rows, which any thread may put together.
  class Block {
   public:
    explicit Block(const RowWriter& writer) : _writer(&writer) {}

    // A table shows text for people, and the others show values. `display` is called only for a table.
    template <typename Display>
    void cell(const Outcome& value, Display display) {
      _writer->_format == Format::table ? add_text(display()) : add_value(value);
    }

    void end_row();

   private:
    friend class RowWriter;
    void add_text(const std::string& text);
    void add_value(const Outcome& value);

    const RowWriter* _writer;
    std::string _text;
    std::size_t _column = 0;
  };

  // Prints the head.
  RowWriter(Format style, std::vector<Column> columns);

  void write(const Block& block);
  void finish(const char* if_empty);

 private:
  Format _format;
  std::vector<Column> _columns;
  bool _has_rows = false;
};

}  // namespace minispot
