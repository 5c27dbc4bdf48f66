// The table of classes. An entry's layout stays as it is for as long as an object may name it, so the
// collector reads the table with no lock. That is for good, unless the death of the class's anchor has shown
// that no such object is left.

#include "runtime/heap/classes.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include <map>
#include "flags/support/text.hpp"
#include "flags/support/units.hpp"
#include "gc/collected_heap.hpp"
#include "runtime/heap/roots.hpp"
#include "runtime/universe.hpp"

namespace minispot {

namespace {

constexpr std::size_t tag_count = 256;

std::size_t next_class = tag_count;

// The registry lock guards it. It is never destroyed, since an embedder's static Class may outlast it.
struct Unloading {
  std::vector<std::size_t> free_numbers;
  std::map<std::size_t, Weak> anchors;
};
Unloading& unloading() {
  static Unloading& state = *new Unloading;
  return state;
}

std::size_t add_entry(const Layout& layout, Layout::Strength strength) {
  const RegistryLock lock;
  std::vector<std::size_t>& free_numbers = unloading().free_numbers;
  if (free_numbers.empty()) {
    if (next_class == detail::max_classes) throw std::length_error("too many classes");
    free_numbers.push_back(next_class);
    next_class++;
  }
  const std::size_t number = free_numbers.back();

  auto* const references = new std::uint64_t[layout.words() / 64 + 1]();
  for (std::size_t i = 0; i < layout.words(); i++) {
    if (layout.is_reference(i)) references[i / 64] |= std::uint64_t{1} << i % 64;
  }
  detail::classes[number] = {nullptr, references[0], references, static_cast<std::uint32_t>(layout.words()),
                             static_cast<std::uint8_t>(strength)};
  free_numbers.pop_back();
  return number;
}

}  // namespace

// After the key and the value come two links for the collector.
Layout::Layout(Strength strength) : _strength(strength), _is_reference{true, true, false, false} {}

Layout Layout::as_reference(Strength kind) const {
  if (_strength < Strength::soft_reference || kind < Strength::soft_reference)
    throw std::invalid_argument("only a reference can become another kind of reference");
  Layout copy = *this;
  copy._strength = kind;
  return copy;
}

std::size_t Layout::add_words(std::size_t count, bool is_reference) {
  if (count > Type::max_record_length - words()) throw std::length_error("layout too large");
  _is_reference.insert(_is_reference.end(), count, is_reference);
  return words() - count;
}

std::size_t Layout::add_reference() { return add_words(1, true); }

std::size_t Layout::add_raw(std::size_t bytes) {
  if (bytes == 0) throw std::invalid_argument("a field needs at least one byte");
  std::size_t offset = align_up(_raw_end, std::bit_ceil(std::min(bytes, HeapWordSize)));
  if (bytes > align_up(_raw_end, HeapWordSize) - offset) {
    offset = add_words((bytes - 1) / HeapWordSize + 1, false) * HeapWordSize;
  }
  _raw_end = offset + bytes;
  return offset;
}

Class::Class(std::string name, Layout layout, std::uint8_t tag)
    : _name(std::move(name)),
      _layout(std::move(layout)),
      _instance(0, tag, add_entry(_layout, _layout._strength) << 1) {
  const RegistryLock lock;
  detail::classes[_instance.class_index()].owner = this;
}

Class::~Class() {
  const std::size_t number = _instance.class_index();
  Weak anchor;  // Releasing it takes the lock.
  const RegistryLock lock;
  detail::classes[number].owner = nullptr;
  for (detail::ClassEntry& entry : std::span(detail::classes, tag_count)) {
    if (entry.owner == this) entry.owner = nullptr;
  }
  if (Anchors::table[number] == nullptr) return;
  Anchors::table[number] = nullptr;
  Anchors::count--;
  anchor = std::move(unloading().anchors.extract(number).mapped());
  if (!anchor.get().is_null()) return;
  delete[] std::exchange(detail::classes[number], {}).references;
  unloading().free_numbers.push_back(number);
}

void Class::set_anchor(Ref anchor) {
  const std::size_t number = _instance.class_index();
  if (!is_pinned(anchor) || Anchors::table[number] != nullptr)
    throw std::invalid_argument("a class takes one anchor, which must be pinned");
  Weak weak(anchor);
  const RegistryLock lock;
  Anchors::table[number] = to_address(anchor);
  unloading().anchors.emplace(number, std::move(weak));
  Anchors::count++;
  Anchors::any_young = true;
}

Ref take_pending_references() {
  const RegistryLock lock;
  return Universe::heap() != nullptr ? std::exchange(Universe::heap()->pending_references, Ref()) : Ref();
}

void Class::claim_tag(std::uint8_t tag) {
  const RegistryLock lock;
  detail::classes[tag].owner = this;
}

std::string class_name_of(Ref object) {
  const RegistryLock lock;
  const Class* const owner = object.class_of();
  return owner != nullptr ? owner->name() : format("tag {}", unsigned{object.tag()});
}

}  // namespace minispot
