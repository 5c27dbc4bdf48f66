#include "runtime/heap/string_table.hpp"

#include <algorithm>
#include <bit>

namespace minispot {

Ref StringTable::find(std::string_view text, std::uint32_t hash) {
  const std::lock_guard locker(_lock);
  const Entry entry = entry_for(text, hash);
  return entry.number != 0 ? _strings.objects[entry.number - 1] : Ref();
}

Ref StringTable::add(Ref string, std::uint32_t hash) {
  const std::lock_guard locker(_lock);
  if (4 * _strings.objects.size() >= 3 * _index.size()) rebuild();
  Entry& entry = entry_for(text_of(string), hash);
  if (entry.number != 0) return _strings.objects[entry.number - 1];

  _strings.objects.push_back(string);
  entry = {hash, static_cast<std::uint32_t>(_strings.objects.size())};
  *to_address(string) |= HeapWord{std::max(hash >> 8, 1U)} << 40;  // Zero would stand for no hash yet.
  return string;
}

// The entry of the live string with the text, or else the empty one where it belongs.
StringTable::Entry& StringTable::entry_for(std::string_view text, std::uint32_t hash) {
  for (std::size_t i = hash;; i++) {
    Entry& entry = _index[i & (_index.size() - 1)];
    if (entry.number == 0) return entry;
    if (entry.hash != hash) continue;
    const Ref string = _strings.objects[entry.number - 1];
    if (!string.is_null() && text_of(string) == text) return entry;
  }
}

// The new index is at most half full, so its size follows the number of strings that live.
void StringTable::rebuild() {
  std::vector<std::uint32_t> new_numbers(_strings.objects.size() + 1);
  std::size_t alive = 0;
  for (std::size_t i = 0; i < _strings.objects.size(); i++)
    new_numbers[i + 1] = _strings.objects[i].is_null() ? 0 : static_cast<std::uint32_t>(++alive);
  if (alive > INT32_MAX / 2) throw OutOfMemoryError("too many interned strings");

  std::vector<Entry> index(std::bit_ceil(2 * alive + least_entries));
  for (const Entry entry : _index) {
    if (new_numbers[entry.number] == 0) continue;
    std::size_t i = entry.hash;
    while (index[i & (index.size() - 1)].number != 0) i++;
    index[i & (index.size() - 1)] = {entry.hash, new_numbers[entry.number]};
  }
  _index = std::move(index);
  _strings.drop_dead();
}

}  // namespace minispot
