// The stages: text to data, data to code, code to a value. Each throws scheme::Error.
#pragma once

#include <istream>
#include <optional>
#include <span>

#include "value.hpp"

namespace scheme {

// Reads UTF-8 text, one datum at a time.
class Reader {
 public:
  static constexpr int max_nesting = 200;

  explicit Reader(std::istream& input) : _input(input) {}

  // Null at the end of the input.
  Value read();

  // Where the last datum began.
  int line() const { return _start_line; }
  void skip_line() { _position = _text.size(); }

 private:
  int peek();
  int next();
  int skip_space();
  void skip_block_comment();
  Value read_datum(int depth);
  Value read_list(int close, int depth);
  Value read_string();
  Value read_atom();

  std::istream& _input;
  std::string _text;  // The current line.
  std::size_t _position = 0;
  int _line = 0;
  int _start_line = 1;
};

// `scope` is a list of frames, innermost first. Each is a list of symbols.
Value compile(const Value& form, const Value& scope = nil);

// The result is not rooted yet.
Ref evaluate(Ref code, Ref frame = Ref());
Value apply(const Value& procedure, const Value& arguments);

// The arguments are roots, so they stay right while the function allocates.
using Arguments = std::span<const Ref>;

struct Primitive {
  const char* name;
  std::size_t min_arguments;
  std::size_t max_arguments;
  Ref (*function)(Arguments);
};

void define_primitives();

// The part of the library that is written in Scheme.
extern const char* const prelude;

}  // namespace scheme
