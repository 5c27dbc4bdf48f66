// Classes: an object's way to your own description of it, and layouts that mix references with raw data.
#pragma once

#include <string>
#include <vector>

#include "objects.hpp"

namespace [[gnu::visibility("default")]] minispot {

// The fields of an instance, in words that are each a reference or raw. To lay out a subclass, add to a copy
// of its parent's layout: the inherited fields keep their places.
class Layout {
 public:
  enum class Strength : std::uint8_t {
    strong,
    ephemeron,
    soft,

    // Java's four kinds of reference, in the order in which a collection gives up on their keys.
    soft_reference,     // Cleared like the next, but only when memory runs short.
    weak_reference,     // Cleared before any dead object is kept for its finalizer.
    final_reference,    // Never cleared. Its dead key is kept, and held strongly from then on.
    phantom_reference,  // Cleared once not even a finalizer can reach its key.
  };
  static constexpr std::size_t key = 0, value = 1;  // The slots that the next two start with.

  // An ephemeron keeps its value alive only while something else keeps its key alive. When the key dies, the
  // collector sets both to null. With no value it is a weak reference inside the heap.
  static Layout ephemeron() { return Layout(Strength::ephemeron); }

  // The same, but it keeps its key alive until memory runs short. That is always before an OutOfMemoryError.
  static Layout soft() { return Layout(Strength::soft); }

  // A *reference* has a key and no value. When a collection gives up on the key, it adds the reference to
  // the list that take_pending_references returns, which runs through the slot `value`.
  static Layout reference(Strength kind) { return Layout(kind); }

  // The same fields as another kind of reference, for a subclass.
  Layout as_reference(Strength kind) const;

  Layout() = default;

  // Both throw std::length_error past Type::max_record_length words.
  std::size_t add_reference();  // Returns the index for load and store.
  std::size_t add_raw(
      std::size_t bytes);  // Returns the offset for read_field, aligned for 1, 2, 4 or 8 bytes.

  std::size_t words() const { return _is_reference.size(); }
  bool is_reference(std::size_t index) const { return _is_reference.at(index); }

 private:
  friend class Class;
  explicit Layout(Strength strength);
  std::size_t add_words(std::size_t count, bool is_reference);

  Strength _strength = Strength::strong;
  std::vector<bool> _is_reference;
  std::size_t _raw_end = 0;  // Of the last raw field, whose word may have room for another.
};

// Derive your own class from this, and Ref::class_of finds it from an object with one look at a table.
// An instance has no word for it but the header. Any thread may make a Class, with or without a VM.
// Objects that outlive their Class stay sound, and their class_of() is null.
class Class {
 public:
  // The name is for histograms. Throws std::length_error while 261,888 class numbers are taken.
  explicit Class(std::string name, Layout layout = {}, std::uint8_t tag = 0);
  ~Class();
  Class(const Class&) = delete;
  Class& operator=(const Class&) = delete;

  const std::string& name() const { return _name; }
  const Layout& layout() const { return _layout; }

  // The types to allocate. An array has fewer than 2^29 slots, and one more word that names the class.
  Type instance() const { return _instance; }
  Type array(std::size_t slots) const {
    const std::size_t length = slots > Type::max_array_length ? slots : slots << 1 | 1;
    return Type(0, _instance.tag(), length).with_class(_instance.class_index());
  }

  // The same, with up to 2^35 - 1 slots. See Type::long_byte_array.
  Type long_array(std::size_t slots) const {
    const std::size_t length = slots >> 36 != 0 ? slots : slots << 1 | 1;
    return Type::with_long_length(0, _instance.tag(), length).with_class(_instance.class_index());
  }

  // Makes this the class of every plain record, array and byte array with the tag.
  void claim_tag(std::uint8_t tag);

  // For a class that can be unloaded. Each of its instances and arrays keeps the *anchor* alive, a pinned
  // object that stands for the class. Once that has died the class must get no new object, and destroying the
  // Class frees its number. Call this once, with no collection point since the anchor was allocated, and
  // before the class has an object. Throws std::invalid_argument if the anchor is not pinned.
  void set_anchor(Ref anchor);

 private:
  const std::string _name;
  const Layout _layout;
  const Type _instance;
};

// The first of the references whose keys have died since the last call, or null. See Layout::reference.
Ref take_pending_references();

}  // namespace minispot
