// Scheme's values as minispot objects.
//
// A Value is a minispot::Local, so every variable and temporary is a root and none can go stale.
// That is the easy way to use a moving collector. The evaluator's inner loop uses bare Refs where it can.
#pragma once

#include <minispot/minispot.hpp>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace scheme {

using minispot::Ref;
using minispot::Type;
using Value = minispot::Local;

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Code is heap data too, so it is collected once nothing can run it.
enum Tag : std::uint8_t {
  pair_tag,       // car, cdr
  vector_tag,     // the elements
  string_tag,     // the bytes
  symbol_tag,     // name, global value
  closure_tag,    // lambda code, frame
  primitive_tag,  // raw: a pointer to a Primitive
  thread_tag,     // thunk and then result, error message; raw: a pointer to the native thread
  frame_tag,      // enclosing frame, the variables

  constant_code,  // value
  local_code,     // depth, index, symbol
  global_code,    // symbol
  set_code,       // local or global code, value
  define_code,    // local or global code, value
  if_code,        // test, consequent, alternative
  or_code,        // first, second
  lambda_code,    // body, required arguments, whether it takes more, frame size
  sequence_code,  // the steps
  call_code,      // operator, operands
};

inline constexpr Ref nil = Ref::constant(0);
inline constexpr Ref false_value = Ref::constant(1);
inline constexpr Ref true_value = Ref::constant(2);
inline constexpr Ref unspecified = Ref::constant(3);

inline Ref boolean(bool truth) { return truth ? true_value : false_value; }
inline bool is(Ref value, Tag tag) { return value.is_object() && value.tag() == tag; }

// Throws "message: irritant".
[[noreturn]] void fail(const std::string& message, const Ref& irritant);

inline Ref expect(Ref value, Tag tag, const char* what) {
  if (!is(value, tag)) fail(std::string("not ") + what, value);
  return value;
}

template <typename... Slots>
Value make(Tag tag, const Slots&... slots) {
  return minispot::allocate(Type::record(tag, sizeof...(slots)), slots...);
}

// Scheme threads may share any variable, pair or vector, so those use load_acquire and store_release.
inline Value cons(const Ref& first, const Ref& rest) { return make(pair_tag, first, rest); }
inline Value car(const Ref& pair) { return expect(pair, pair_tag, "a pair").load_acquire(0); }
inline Value cdr(const Ref& pair) { return expect(pair, pair_tag, "a pair").load_acquire(1); }

inline Value list() { return nil; }
Value list(const Ref& first, const auto&... rest) { return cons(first, list(rest...)); }

// Throws unless the list is proper and has an end.
std::size_t length(const Ref& items);
Value reverse(const Ref& items);
Value list_to_array(Tag tag, const Value& items);

// The text must not lie in the heap, which may move.
Value make_string(std::string_view text);
std::string text_of(const Ref& string);

Value intern(const std::string& name);

// As `write` shows it, or as `display` does. Past `limit` characters it ends with "...".
std::string to_text(const Ref& value, bool write, std::size_t limit = 1 << 26);

}  // namespace scheme
