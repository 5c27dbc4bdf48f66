#include <charconv>
#include <cstring>

#include "scheme.hpp"

namespace scheme {

namespace {

bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool is_delimiter(int c) { return c == EOF || is_space(c) || std::strchr("()[]\";'", c) != nullptr; }

}  // namespace

int Reader::peek() {
  if (_position == _text.size()) {
    // A terminal may keep this thread waiting for ever. Collections must not wait with it.
    const minispot::BlockingScope blocking;
    _position = 0;
    _text.clear();
    if (!std::getline(_input, _text)) return EOF;
    if (++_line == 1 && _text.starts_with("\xEF\xBB\xBF")) _text.erase(0, 3);
    if (_text.ends_with('\r')) _text.pop_back();
    if (_text.find_first_of(std::string_view("\0\r", 2)) != std::string::npos) {
      _start_line = _line;
      throw Error("this is not UTF-8 text with LF or CRLF line ends");
    }
    _text += '\n';
  }
  return static_cast<unsigned char>(_text[_position]);
}

int Reader::next() {
  const int c = peek();
  if (c != EOF) _position++;
  return c;
}

// Returns the next character that counts, without taking it.
int Reader::skip_space() {
  for (;;) {
    const int c = peek();
    if (c == ';') {
      skip_line();
    } else if (c == '#' && _text[_position + 1] == '|') {
      skip_block_comment();
    } else if (is_space(c)) {
      next();
    } else {
      return c;
    }
  }
}

void Reader::skip_block_comment() {
  int depth = 0;
  do {
    const int c = next();
    if (c == EOF) throw Error("a #| comment has no end");
    if ((c == '#' && peek() == '|') || (c == '|' && peek() == '#')) {
      depth += c == '#' ? 1 : -1;
      next();
    }
  } while (depth > 0);
}

Value Reader::read() {
  if (skip_space() == EOF) return {};
  _start_line = _line;
  return read_datum(0);
}

Value Reader::read_datum(int depth) {
  if (depth > max_nesting) throw Error("nested more than " + std::to_string(max_nesting) + " deep");
  minispot::check_stack();
  const int c = skip_space();
  if (c == '#' && _text[_position + 1] == '(') {
    _position += 2;
    return list_to_array(vector_tag, read_list(')', depth));
  }
  if (!is_delimiter(c)) return read_atom();

  switch (next()) {
    case '(': return read_list(')', depth);
    case '[': return read_list(']', depth);
    case '\'': return list(intern("quote"), read_datum(depth + 1));
    case '"': return read_string();
    case EOF: throw Error("the input ends inside this form");
    default: throw Error(std::string("unexpected ") + static_cast<char>(c));
  }
}

Value Reader::read_list(int close, int depth) {
  const Value head = list(nil);
  for (Value last = head; skip_space() != close; last = cdr(last)) {
    if (peek() == '.' && is_delimiter(_text[_position + 1])) {
      next();
      last.store(1, read_datum(depth + 1));
      if (last == head || skip_space() != close)
        throw Error("a dot goes just before the last item of a list");
      break;
    }
    last.store(1, list(read_datum(depth + 1)));
  }
  next();
  return cdr(head);
}

Value Reader::read_string() {
  std::string text;
  for (int c = next(); c != '"'; c = next()) {
    if (c == '\\') {
      c = next();
      if (c != 'n' && c != 't' && c != '\\' && c != '"')
        throw Error(R"(a string may escape only \n \t \\ \")");
      c = c == 'n' ? '\n' : c == 't' ? '\t' : c;
    }
    if (c == EOF) throw Error("a string has no end");
    text += static_cast<char>(c);
  }
  return make_string(text);
}

Value Reader::read_atom() {
  std::string word;
  while (!is_delimiter(peek())) word += static_cast<char>(next());
  if (word == "#t" || word == "#true") return true_value;
  if (word == "#f" || word == "#false") return false_value;
  if (std::strchr("#`,", word[0]) != nullptr) throw Error("unsupported syntax: " + word.substr(0, 40));

  const std::size_t digit = std::strchr("+-.", word[0]) != nullptr ? 1 : 0;
  if (word[digit] < '0' || word[digit] > '9') return intern(word);

  std::int64_t number = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data() + (word[0] == '+' ? 1 : 0), end, number);
  if (error != std::errc() || stop != end || !Ref::fits_integer(number)) {
    throw Error("not a 63-bit integer: " + word.substr(0, 40));
  }
  return Ref::integer(number);
}

}  // namespace scheme
