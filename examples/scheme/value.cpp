#include "value.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace scheme {

void fail(const std::string& message, const Ref& irritant) {
  throw Error(message + ": " + to_text(irritant, true, 100));
}

std::size_t length(const Ref& items) {
  std::size_t count = 0;
  Ref slow = items;  // Goes at half speed. In a circular list the other catches it up.
  for (Ref rest = items; rest != nil;) {
    if (!is(rest, pair_tag)) fail("not a list", items);
    rest = rest.load(1);
    if (++count % 2 == 0) slow = cdr(slow);
    if (rest == slow) fail("not a list", items);
  }
  return count;
}

Value reverse(const Ref& items) {
  Value rest = items;
  Value reversed = nil;
  for (; rest != nil; rest = cdr(rest)) reversed = cons(car(rest), reversed);
  return reversed;
}

Value list_to_array(Tag tag, const Value& items) {
  Value array = minispot::allocate(Type::array(tag, length(items)));
  Value rest = items;
  for (std::size_t i = 0; i < array.slot_count(); i++, rest = cdr(rest)) array.store(i, car(rest));
  return array;
}

Value make_string(std::string_view text) {
  Value string = minispot::allocate(Type::byte_array(string_tag, text.size()));
  std::ranges::copy(std::as_bytes(std::span(text)), string.bytes().begin());
  return string;
}

std::string text_of(const Ref& string) {
  const std::span<std::byte> bytes = expect(string, string_tag, "a string").bytes();
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Nothing is allocated under the lock. A collection would wait for every thread, and a thread that
// waits for a plain mutex never stops for one.
Value intern(const std::string& name) {
  static std::mutex lock;
  static std::map<std::string, minispot::Global> symbols;
  {
    const std::lock_guard guard(lock);
    if (const auto found = symbols.find(name); found != symbols.end()) return found->second;
  }
  const Value symbol = make(symbol_tag, make_string(name), Ref());
  const std::lock_guard guard(lock);
  return symbols.try_emplace(name, symbol).first->second;
}

namespace {

// It never allocates or polls, so bare Refs are safe. It does not recurse, so any depth prints.
struct Printer {
  void print(Ref value) {
    for (print_start(value); !unfinished.empty() && out.size() <= limit;) {
      unfinished.back().is_vector ? continue_vector() : continue_list();
    }
  }

  void print_start(Ref value) {
    if (value.is_integer()) {
      out += std::to_string(value.as_integer());
    } else if (!value.is_object()) {
      out += value == nil           ? "()"
             : value == true_value  ? "#t"
             : value == false_value ? "#f"
                                    : "#<unspecified>";
    } else {
      start_object(value);
    }
  }

  void start_object(Ref value) {
    switch (value.tag()) {
      case pair_tag:
      case vector_tag:
        out += value.tag() == vector_tag ? "#(" : "(";
        unfinished.push_back({value, value.tag() == vector_tag});
        break;
      case string_tag: return print_string(text_of(value));
      case symbol_tag: out += text_of(value.load(0)); break;
      case thread_tag: out += "#<thread>"; break;
      default: out += "#<procedure>";
    }
  }

  void continue_list() {
    Unfinished& list = unfinished.back();
    if (list.rest == nil) return finish();
    const bool is_proper = is(list.rest, pair_tag);
    if (list.printed++ > 0) out += is_proper ? " " : " . ";
    const Ref item = is_proper ? list.rest.load(0) : list.rest;
    list.rest = is_proper ? list.rest.load(1) : nil;
    print_start(item);
  }

  void continue_vector() {
    Unfinished& vector = unfinished.back();
    if (vector.printed == vector.rest.slot_count()) return finish();
    if (vector.printed > 0) out += ' ';
    print_start(vector.rest.load(vector.printed++));
  }

  void finish() {
    out += ')';
    unfinished.pop_back();
  }

  void print_string(const std::string& text) {
    if (write) out += '"';
    for (const char c : text) {
      if (write && (c == '"' || c == '\\' || c == '\n')) out += '\\';
      out += write && c == '\n' ? 'n' : c;
    }
    if (write) out += '"';
  }

  struct Unfinished {
    Ref rest;  // Of a list, or a whole vector.
    bool is_vector;
    std::size_t printed = 0;
  };

  const bool write;
  const std::size_t limit;
  std::string out{};
  std::vector<Unfinished> unfinished{};
};

}  // namespace

std::string to_text(const Ref& value, bool write, std::size_t limit) {
  Printer printer{write, limit};
  printer.print(value);
  return printer.out.size() > limit ? printer.out.substr(0, limit) + "..." : printer.out;
}

}  // namespace scheme
