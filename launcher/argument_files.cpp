#include "launcher/argument_files.hpp"

#include <algorithm>

namespace minispot {

namespace {

bool is_line_end(char c) { return c == '\n' || c == '\r'; }
bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\f' || is_line_end(c); }

class Scanner {
 public:
  Scanner(std::string_view text, int line) : _text(text), _line(line) {}

  bool at_end() const { return _text.empty(); }
  std::size_t left() const { return _text.size(); }
  int line() const { return _line; }

  void skip_blanks_and_comments() {
    skip_while(is_blank);
    while (_text.starts_with('#')) {
      skip_comment();
      skip_while(is_blank);
    }
  }

  // Nothing for a word that runs into a comment, which java drops.
  std::optional<std::string> word() {
    std::string word;
    while (!at_end() && !is_blank(_text[0])) {
      const char c = take();
      if (c == '#') {
        skip_comment();
        return std::nullopt;
      }
      if (c == '"' || c == '\'') {
        read_quoted(c, word);
      } else {
        word += c;
      }
    }
    return word;
  }

 private:
  char take() {
    const char c = _text[0];
    _text.remove_prefix(1);
    if (c == '\n') _line++;
    return c;
  }

  void skip_while(bool (*wanted)(char)) {
    while (!at_end() && wanted(_text[0])) take();
  }

  void skip_comment() {
    skip_while([](char c) { return !is_line_end(c); });
  }

  void read_quoted(char quote, std::string& word) {
    while (!at_end() && !is_line_end(_text[0])) {
      const char c = take();
      if (c == quote) return;
      if (c != '\\') {
        word += c;
      } else if (!at_end() && is_line_end(_text[0])) {
        skip_while(is_blank);
      } else if (!at_end()) {
        const char escaped = take();
        const std::size_t which = std::string_view("nrtf").find(escaped);
        word += which == std::string_view::npos ? escaped : "\n\r\t\f"[which];
      }
    }
  }

  std::string_view _text;
  int _line;
};

}  // namespace

std::optional<JavaOption> ArgumentFile::next_word() {
  Scanner scanner(std::string_view(_text).substr(_offset), _line);
  for (scanner.skip_blanks_and_comments(); !scanner.at_end(); scanner.skip_blanks_and_comments()) {
    const int first_line = scanner.line();
    std::optional<std::string> word = scanner.word();
    if (!word) continue;
    _offset = _text.size() - scanner.left();
    _line = scanner.line();
    return JavaOption{std::move(*word), format("{}:{}", _path, first_line)};
  }
  return std::nullopt;
}

}  // namespace minispot
