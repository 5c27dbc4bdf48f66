// Names and descriptors as class files spell them, and the errors that the VM raises by name.
//
// A class is named "java/lang/String". A descriptor is a type: "I" is int, "Ljava/lang/String;" a class,
// "[J" an array of long, and "(IJ)V" a method that takes an int and a long and returns nothing.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace jvm {

// Text that something else owns. Most symbols point into a class file, and last as long as its class.
using Symbol = std::string_view;

template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  [[maybe_unused]] const auto append = [&](const auto& part) {
    if constexpr (requires { text.append(part); }) {
      text.append(part);
    } else {
      text.append(std::to_string(part));
    }
  };
  (append(parts), ...);
  return text;
}

// This becomes an object of the class java.lang.`kind`, or of the class `kind` if that names a package.
struct JavaError {
  const char* kind;
  std::string message{};
};

template <typename... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const char* kind, const Parts&... message) {
  throw JavaError{kind, concat(message...)};
}

bool is_field_descriptor(Symbol text);
bool is_method_descriptor(Symbol text);

// Takes one type off the front. The result is empty if there is none.
Symbol take_type(Symbol& text);

// The parts of a well-formed method descriptor. A range-for goes through the parameters' types.
class Signature {
 public:
  struct Iterator {
    Symbol operator*() const { return type; }
    void operator++() { type = take_type(rest); }
    bool operator!=(std::nullptr_t) const { return !type.empty(); }
    Symbol rest, type = take_type(rest);
  };

  explicit Signature(Symbol method_descriptor) : _text(method_descriptor) {}
  Iterator begin() const { return {_text.substr(1)}; }
  std::nullptr_t end() const { return nullptr; }
  Symbol result() const;
  int parameter_count() const;
  int parameter_slots() const;

 private:
  Symbol _text;
};

inline bool is_reference(Symbol type) { return type[0] == 'L' || type[0] == '['; }

// How a value lies in a frame: 'A' is a reference, 'I' fills one slot, 'J' two, and 'V' none.
inline char kind_of(Symbol type) {
  return is_reference(type) ? 'A' : type[0] == 'V' ? 'V' : type[0] == 'J' || type[0] == 'D' ? 'J' : 'I';
}
inline int slots_of(char kind) { return kind == 'V' ? 0 : kind == 'J' ? 2 : 1; }

struct Primitive {
  char letter;
  Symbol name, box;
  unsigned bytes;
};
// In the order of the newarray bytecode's codes, which start at 4.
inline constexpr Primitive primitives[] = {
    {'Z', "boolean", "java/lang/Boolean", 1}, {'C', "char", "java/lang/Character", 2},
    {'F', "float", "java/lang/Float", 4},     {'D', "double", "java/lang/Double", 8},
    {'B', "byte", "java/lang/Byte", 1},       {'S', "short", "java/lang/Short", 2},
    {'I', "int", "java/lang/Integer", 4},     {'J', "long", "java/lang/Long", 8},
    {'V', "void", "java/lang/Void", 0}};
const Primitive& primitive(char letter);

Symbol class_in(Symbol type);                  // "LFoo;" gives "Foo". An array's name is its descriptor.
Symbol package_of(Symbol class_name);          // "java/lang"
std::string external_name(Symbol class_name);  // "java.lang.String"
std::string internal_name(std::string external);
std::string external_type(Symbol type);                                          // "int[]"
std::string external_method(Symbol class_name, Symbol name, Symbol descriptor);  // "Foo.bar(int, long)"

// Class files and JNI use "modified" UTF-8, which encodes each UTF-16 unit alone, and zero in two bytes.
// The first function reads the usual kind too.
std::u16string to_utf16(std::string_view utf8);
std::string to_modified_utf8(std::u16string_view utf16);

}  // namespace jvm
