#include "symbols.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <mutex>

namespace jvm {

Symbol new_symbol(std::string text) {
  static std::mutex lock;
  static auto& all = *new std::deque<std::string>;
  const std::lock_guard guard(lock);
  return all.emplace_back(std::move(text));
}

// Takes one type off the front. The result is empty if there is none.
static Symbol take_type(Symbol& text) {
  std::size_t end = text.find_first_not_of('[');
  if (end > 255) return {};
  if (text[end] == 'L') {
    const std::size_t start = end + 1;
    end = text.find(';', start);
    if (end == Symbol::npos || end == start || text[start] == '[') return {};
  } else if (Symbol("ZCFDBSIJ").find(text[end]) == Symbol::npos) {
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

Signature::Signature(Symbol method_descriptor) {
  Symbol rest = method_descriptor.substr(1);
  while (rest[0] != ')') parameters.push_back(take_type(rest));
  result = rest.substr(1);
}

char kind_of(Symbol type) {
  return is_reference(type) ? 'A' : type == "V" ? 'V' : type == "J" || type == "D" ? 'J' : 'I';
}

const Primitive& primitive(char letter) { return *std::ranges::find(primitives, letter, &Primitive::letter); }

Symbol class_in(Symbol type) { return type[0] == 'L' ? type.substr(1, type.size() - 2) : type; }

std::string descriptor_of(Symbol class_name) {
  return class_name[0] == '[' ? std::string(class_name) : concat("L", class_name, ";");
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
  for (const Symbol type : Signature(descriptor).parameters)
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

std::string to_utf8(std::u16string_view utf16) {
  std::string text;
  for (std::size_t i = 0; i < utf16.size(); i++) {
    unsigned code = utf16[i];
    if ((code & 0xf800) == 0xd800) {
      const bool is_pair = code < 0xdc00 && i + 1 < utf16.size() && (utf16[i + 1] & 0xfc00) == 0xdc00;
      code = is_pair ? 0x10000 + ((code & 0x3ff) << 10 | (utf16[++i] & 0x3ff)) : '?';
    }
    int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(more == 0 ? code : 0xff80U >> more | code >> (6 * more));
    while (more-- > 0) text += static_cast<char>(0x80 | (code >> (6 * more) & 0x3f));
  }
  return text;
}

}  // namespace jvm
