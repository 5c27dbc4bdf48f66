// The Java objects that the VM itself reads and makes: arrays, strings, mirrors and exceptions.
// Every function that makes one is a collection point.
#pragma once

#include "instruction.hpp"
#include "system_dictionary.hpp"

namespace jvm {

// Where the fields are that the VM knows by name.
struct WellKnown {
  Klass *string, *mirror, *throwable, *thread, *chars, *bytes, *longs;
  std::size_t string_value, mirror_klass, message, cause, backtrace, thread_state;
};
extern WellKnown well_known;
void load_well_known_classes();

inline Ref new_array(const Klass& klass, std::int32_t length) {
  if (length < 0) fail("NegativeArraySizeException", length);
  const auto count = static_cast<std::size_t>(length);
  const Primitive* element = klass.element->primitive;
  return minispot::allocate(element == nullptr
                                ? klass.array(count)
                                : minispot::Type::byte_array(array_tag(*element), count * element->bytes));
}

inline std::int32_t array_length(Ref array) {
  const minispot::Type type = array.type();
  if (type.tag() == 0) return static_cast<std::int32_t>(type.slots());
  return static_cast<std::int32_t>(type.bytes() >>
                                   std::countr_zero(klass_of(array).element->primitive->bytes));
}

// Good until the next collection point, as is chars_of.
template <typename T>
std::span<T> elements_of(Ref array) {
  return {reinterpret_cast<T*>(array.field_address(0)), array.type().bytes() / sizeof(T)};
}

inline std::u16string_view chars_of(Ref string) {
  const std::span chars = elements_of<char16_t>(string.load(well_known.string_value));
  return {chars.data(), chars.size()};
}
inline std::string text_of(Ref string) { return to_utf8(chars_of(string)); }

Ref new_string(const std::u16string& chars);
inline Ref new_string(std::string_view utf8) { return new_string(to_utf16(utf8)); }

// The root that holds the one String with these characters. It is never freed.
std::uint64_t* intern(const std::u16string& chars, Ref candidate = {});
void interned_strings_do(minispot::RootVisitor& visitor);

// A mirror is the java.lang.Class object of a class.
Ref mirror_of(Klass* klass);
inline Klass& klass_in(Ref mirror) { return *mirror.read_field<Klass*>(well_known.mirror_klass); }

// A long[] of the Sites of this thread's frames. Those that only construct `throwable` are left out.
Ref new_backtrace(const Klass* throwable);

// It runs no Java code, so that it works on a full stack. An empty message stands for null.
Ref new_throwable(Klass& klass, const std::string& message, Ref cause = {});

}  // namespace jvm
