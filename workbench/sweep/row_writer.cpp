#include "workbench/sweep/row_writer.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstring>

#include "launcher/terminal.hpp"
#include "workbench/json.hpp"

namespace minispot {

namespace {

template <typename Number>
void append_number(std::string& text, Number number) {
  char digits[32];
  text.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

// Text may be the user's: a string flag's value, or the folder of a JDK.
void append_csv_text(std::string& row, const std::string& text) {
  // A spreadsheet takes a cell that starts so for a formula, unless an apostrophe comes first.
  const bool looks_like_formula = std::string_view(text).substr(0, 1).find_first_of("=@+-\t\r") == 0;
  const auto needs_quotes = [](char c) { return c == ',' || c == '"' || c == '\r' || c == '\n'; };
  if (std::ranges::none_of(text, needs_quotes) && !looks_like_formula) {
    row += text;
    return;
  }
  row += looks_like_formula ? "\"'" : "\"";
  for (const char c : text) row.append(c == '"' ? 2 : 1, c);
  row += '"';
}

}  // namespace

RowWriter::RowWriter(Format style, std::vector<Column> columns)
    : _format(style), _columns(std::move(columns)) {
  if (_format == Format::json) {
    print("[");
    return;
  }
  Block head(*this);
  for (const Column& column : _columns) head.cell(column.name, [&] { return column.heading; });
  head.end_row();
  head._text.pop_back();
  print((_format == Format::table ? bold(head._text) : head._text) + '\n');
}

void RowWriter::Block::add_text(const std::string& text) {
  const Column& column = _writer->_columns[_column++];
  if (column.heading.empty()) return;
  _text.append(text).append(std::max({column.width, column.heading.size(), text.size()}) + 2 - text.size(),
                            ' ');
}

void RowWriter::Block::add_value(const Outcome& value) {
  const bool is_json = _writer->_format == Format::json;
  if (is_json) {
    _text.append(_column == 0 ? ",\n{\"" : ",\"").append(_writer->_columns[_column].name).append("\":");
  } else if (_column > 0) {
    _text += ',';
  }
  _column++;
  if (!value) {
    _text += is_json ? "null" : "";
  } else if (const auto* size = std::get_if<std::uint64_t>(&*value)) {
    append_number(_text, *size);
  } else if (const auto* count = std::get_if<std::int64_t>(&*value)) {
    append_number(_text, *count);
  } else if (is_json) {
    _text += Json(value).on_one_line();
  } else if (const auto* number = std::get_if<double>(&*value)) {
    append_number(_text, *number);
  } else if (const auto* text = std::get_if<std::string>(&*value)) {
    append_csv_text(_text, *text);
  } else {
    _text += to_string(*value);
  }
}

void RowWriter::Block::end_row() {
  if (_writer->_format == Format::table) _text.erase(_text.find_last_not_of(' ') + 1);
  _text += _writer->_format == Format::json ? '}' : '\n';
  _column = 0;
}

void RowWriter::write(const Block& block) {
  if (block._text.empty()) return;
  // Each JSON row starts with the comma that parts it from the one before.
  print(std::string_view(block._text).substr(_format == Format::json && !_has_rows ? 1 : 0));
  if (std::ferror(stdout) != 0) throw UsageError(format("cannot write the output: {}", std::strerror(errno)));
  _has_rows = true;
}

void RowWriter::finish(const char* if_empty) {
  if (_format == Format::json) print("\n]\n");
  if (_format == Format::table && !_has_rows) print(format("{}\n", if_empty));
}

}  // namespace minispot
