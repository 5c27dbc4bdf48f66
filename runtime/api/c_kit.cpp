// The strings, the interner and the lists of kit.h.
#include <algorithm>
#include <string_view>

#include "gc/collected_heap.hpp"
#include "runtime/api/c_errors.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/heap/string_table.hpp"
#include "runtime/universe.hpp"

using namespace minispot;

// ---- Strings ----

// A report of a mistake knows the library's frames by this namespace.
namespace minispot {

static std::string_view text_of(const char* chars, size_t length) {
  return length == 0 ? std::string_view("") : std::string_view(non_null(chars, "chars"), length);
}

static Type string_type(std::uint8_t tag, std::size_t length) {
  return Type::byte_array(tag, std::min(length, Type::max_array_length) + 1);
}

static Ref new_string(std::uint8_t tag, std::string_view text) {
  const Type type = string_type(tag, text.size());

  // A text in the heap could move or die, unless the allocation is sure to take the inline path.
  std::string copy;
  if (static_cast<std::size_t>(detail::mutator.end - detail::mutator.top) < type.words()) {
    Mutators::enter("allocate");
    if (Universe::heap()->is_in(text.data())) text = copy = text;
  }
  const Ref string = allocate(type);
  std::memcpy(string.field_address(0), text.data(), text.size());
  return string;
}

}  // namespace minispot

minispot_ref minispot_string(uint8_t tag, const char* chars, size_t length) {
  return result_of_call([&] { return new_string(tag, text_of(chars, length)).bits(); });
}

minispot_ref minispot_concat(uint8_t tag, minispot_ref first, minispot_ref second) {
  return result_of_call([&] {
    const Local left = Ref::from_bits(first), right = Ref::from_bits(second);
    const Ref string = allocate(string_type(tag, minispot_length(first) + minispot_length(second)));
    auto* const chars = reinterpret_cast<char*>(string.field_address(0));
    std::ranges::copy(text_of(right), std::ranges::copy(text_of(left), chars).out);
    return string.bits();
  });
}

// ---- Interning ----

struct minispot_interner {
  const std::uint8_t tag;
  StringTable table{};
};

minispot_interner* minispot_interner_new(uint8_t tag) {
  return result_of_call([&] { return new minispot_interner{tag}; });
}

void minispot_interner_free(minispot_interner* interner) { delete interner; }

// Under the debugging flags this is a collection point every time, and not only for a text that is new.
minispot_ref minispot_intern(minispot_interner* interner, const char* chars, size_t length) {
  return result_of_call([&] {
    const std::string_view text = text_of(chars, length);
    const std::uint32_t hash = StringTable::hash_of(text);
    Mutators::enter("minispot_intern");
    const Local known = non_null(interner, "interner")->table.find(text, hash);
    if (known.is_null()) return interner->table.add(new_string(interner->tag, text), hash).bits();
    if (!DeferredCollection::is_on()) poll();
    return known.bits();
  });
}

minispot_ref minispot_intern_concat(minispot_interner* interner, minispot_ref first, minispot_ref second) {
  return result_of_call([&] {
    const Ref string = Ref::from_bits(minispot_concat(non_null(interner, "interner")->tag, first, second));
    return string.is_null() ? 0 : interner->table.add(string, StringTable::hash_of(text_of(string))).bits();
  });
}

// ---- Arrays and lists ----

minispot_ref minispot_resize(minispot_ref array, uint8_t tag, size_t slots) {
  return result_of_call([&] {
    const Local old = Ref::from_bits(array);
    const Ref resized = allocate(Type::array(tag, slots));
    if (!old.is_null()) copy_slots(old, 0, resized, 0, std::min(old.slot_count(), slots));
    return resized.bits();
  });
}

bool minispot_list_push_slowly_(minispot_ref list, minispot_ref value) {
  return result_of_call([&] {
    const Local kept_list = Ref::from_bits(list), kept_value = Ref::from_bits(value);
    const std::size_t count = minispot_list_count(list), capacity = std::max<std::size_t>(2 * count, 4);
    const Ref items = allocate(Type::array(kept_list.tag(), capacity));
    if (count > 0) copy_slots(kept_list.load(0), 0, items, 0, count);
    items.store(count, kept_value);
    kept_list.store(0, items);
    kept_list.write_field(offsetof(minispot_list_, count) - sizeof(minispot_header), count + 1);
    kept_list.write_field(offsetof(minispot_list_, capacity) - sizeof(minispot_header), capacity);
    return true;
  });
}
