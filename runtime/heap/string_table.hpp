// StringTable: the table behind kit.h's interners. It finds a string by its text, and keeps none alive.
//
// The strings are listed in the order of their making, so a young collection reads only the end of the list.
// An open-addressed index leads from a hash to a place in the list. A collection turns a dead string into
// null and leaves the index alone. Both drop the dead when the index is next rebuilt.
//
// Threads may share a table. Its lock is never held across a collection point.
#pragma once

#include <mutex>
#include <string_view>
#include <vector>

#include "runtime/heap/weak_table.hpp"

namespace minispot {

// A string is a byte array that ends in a zero.
inline std::string_view text_of(Ref string) {
  return {reinterpret_cast<const char*>(string.field_address(0)), string.byte_array_length() - 1};
}

class StringTable {
 public:
  static std::uint32_t hash_of(std::string_view text) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
  }

  // Null if there is none.
  Ref find(std::string_view text, std::uint32_t hash);

  // For a new string that no other thread has seen. Returns the string with that text that was there first,
  // or else this one, which gets its identity hash from `hash`.
  Ref add(Ref string, std::uint32_t hash);

 private:
  struct Entry {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  // One more than the string's place in the list. Zero in an empty entry.
  };
  static constexpr std::size_t least_entries = 64;

  Entry& entry_for(std::string_view text, std::uint32_t hash);
  void rebuild();

  std::mutex _lock;
  WeakList _strings;
  std::vector<Entry> _index{least_entries};
};

}  // namespace minispot
