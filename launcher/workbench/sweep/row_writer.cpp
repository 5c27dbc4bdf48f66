#include "launcher/workbench/sweep/row_writer.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "launcher/terminal.hpp"
#include "launcher/workbench/json.hpp"

namespace minispot {

namespace {

// No cell needs quotes: each is a number, or a name that minispot itself knows.
std::string csv_cell(const FlagValue& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* number = std::get_if<std::uint64_t>(&value)) return std::to_string(*number);
  if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
  if (const auto* number = std::get_if<double>(&value)) return format("{}", *number);
  return to_string(value);
}

}  // namespace

RowWriter::RowWriter(Format style, std::vector<Column> columns)
    : _format(style), _columns(std::move(columns)) {
  if (_format == Format::json) {
    print("[");
    return;
  }
  for (const Column& column : _columns) cell(column.name, [&] { return column.heading; });
  if (_format == Format::table) _row = bold(_row.substr(0, _row.find_last_not_of(' ') + 1));
  end_row();
  _has_rows = false;
}

void RowWriter::add_text(const std::string& text) {
  const Column& column = _columns[_column++];
  if (!column.heading.empty()) _row += format("{:{}}  ", text, std::max(column.width, column.heading.size()));
}

void RowWriter::add_value(const std::optional<FlagValue>& value) {
  if (_column > 0) _row += ',';
  if (_format == Format::json) {
    _row += '"' + _columns[_column].name + "\":" + Json(value).on_one_line();
  } else if (value) {
    _row += csv_cell(*value);
  }
  _column++;
}

void RowWriter::end_row() {
  if (_format == Format::json) {
    print((_has_rows ? ",\n{" : "\n{") + _row + '}');
  } else {
    _row.erase(_row.find_last_not_of(' ') + 1);
    print(_row += '\n');
  }
  if (std::ferror(stdout) != 0) throw UsageError(format("cannot write the output: {}", std::strerror(errno)));
  _row.clear();
  _column = 0;
  _has_rows = true;
}

void RowWriter::finish(const char* if_empty) {
  if (_format == Format::json) print("\n]\n");
  if (_format == Format::table && !_has_rows) print(format("{}\n", if_empty));
}

}  // namespace minispot
