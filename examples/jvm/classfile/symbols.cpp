#include "classfile/symbols.hpp"

#include <algorithm>
#include <bit>

namespace jvm {

Symbol take_type(Symbol& text) {
  std::size_t end = text.find_first_not_of('[');
  if (end > 255) return {};
  if (text[end] == 'L') {
    const std::size_t start = end + 1;
    end = text.find(';', start);
    if (end == Symbol::npos || end == start || text[start] == '[') return {};
  } else if (const char c = text[end];
             c != 'I' && c != 'J' && c != 'Z' && c != 'B' && c != 'C' && c != 'S' && c != 'F' && c != 'D') {
    return {};
  }
  const Symbol type = text.substr(0, end + 1);
  text.remove_prefix(end + 1);
  return type;
}

bool is_field_descriptor(Symbol text) { return !take_type(text).empty() && text.empty(); }

bool is_method_descriptor(Symbol text) {
  if (!text.starts_with('(')) return false;
  text.remove_prefix(1);
  while (!take_type(text).empty()) continue;
  return text == ")V" || (text.starts_with(')') && is_field_descriptor(text.substr(1)));
}

Symbol Signature::result() const {
  Iterator at = begin();
  while (at != end()) ++at;
  return at.rest.substr(1);
}

int Signature::parameter_count() const {
  int count = 0;
  for (Iterator at = begin(); at != end(); ++at) count++;
  return count;
}

int Signature::parameter_slots() const {
  int slots = 0;
  for (const Symbol type : *this) slots += slots_of(kind_of(type));
  return slots;
}

const Primitive& primitive(char letter) { return *std::ranges::find(primitives, letter, &Primitive::letter); }

Symbol class_in(Symbol type) { return type[0] == 'L' ? type.substr(1, type.size() - 2) : type; }

Symbol package_of(Symbol class_name) {
  const std::size_t slash = class_name.rfind('/');
  return class_name.substr(0, slash == Symbol::npos ? 0 : slash);
}

std::string external_name(Symbol class_name) {
  std::string name(class_name);
  std::ranges::replace(name, '/', '.');
  return name;
}

std::string internal_name(std::string external) {
  std::ranges::replace(external, '.', '/');
  return external;
}

std::string external_type(Symbol type) {
  if (type[0] == '[') return external_type(type.substr(1)) + "[]";
  return external_name(type[0] == 'L' ? class_in(type) : primitive(type[0]).name);
}

std::string external_method(Symbol class_name, Symbol name, Symbol descriptor) {
  std::string list;
  for (const Symbol type : Signature(descriptor))
    list += concat(list.empty() ? "" : ", ", external_type(type));
  return concat(external_name(class_name), ".", name, "(", list, ")");
}

std::u16string to_utf16(std::string_view utf8) {
  std::u16string text;
  for (std::size_t i = 0; i < utf8.size();) {
    const auto first = static_cast<unsigned char>(utf8[i++]);
    const int length = std::countl_one(first);
    unsigned code = first & (0x7fU >> length);
    int missing = length == 0 ? 0 : length == 1 || length > 4 ? -1 : length - 1;
    for (; missing > 0 && i < utf8.size() && (utf8[i] & 0xc0) == 0x80; missing--)
      code = code << 6 | (utf8[i++] & 0x3f);
    if (missing != 0 || code > 0x10ffff) code = 0xfffd;
    if (code > 0xffff) text += static_cast<char16_t>(0xd7c0 + (code >> 10));
    text += static_cast<char16_t>(code > 0xffff ? 0xdc00 | (code & 0x3ff) : code);
  }
  return text;
}

std::string to_modified_utf8(std::u16string_view utf16) {
  std::string text;
  text.reserve(utf16.size());
  for (const unsigned code : utf16) {
    int more = code != 0 && code < 0x80 ? 0 : code < 0x800 ? 1 : 2;
    text += static_cast<char>(more == 0 ? code : 0xff80U >> more | code >> (6 * more));
    while (more-- > 0) text += static_cast<char>(0x80 | (code >> (6 * more) & 0x3f));
  }
  return text;
}

}  // namespace jvm
