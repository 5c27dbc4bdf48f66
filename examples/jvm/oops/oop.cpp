#include "oops/oop.hpp"

#include <mutex>

#include "classfile/java_classes.hpp"
#include "runtime/references.hpp"

namespace jvm {

Place PlacePool::add(const Ref& value, const std::function<void(Ref)>& hold) {
  constexpr size_t least_slots = 11, most_slots = 1024;
  static std::mutex lock;  // One serves all pools. It is never held across a collection point.

  const Local kept = value;
  std::unique_lock locked(lock);
  if (_used == _room) {
    const size_t slots = std::clamp(2 * _room, least_slots, most_slots);
    locked.unlock();
    const Ref array = minispot::allocate_pinned(minispot::Type::array(tag_of_references, slots));
    locked.lock();
    array.store(0, std::exchange(_newest, array));
    hold(array);
    _room = slots;
    _used = 1;
  }
  const Place place{_newest, header_bytes + _used++ * sizeof(Slot)};
  place.store<Ref>(kept);
  return place;
}

Place new_permanent_place(const Ref& value) {
  static auto& root = *new minispot::Global;
  static PlacePool pool;
  return pool.add(value, [](Ref array) { root = array; });
}

static Local allocate_array(const Klass& array_class, size_t length) {
  constexpr size_t longest = INT32_MAX - 2;  // As in java.
  if (length > longest) throw minispot::OutOfMemoryError("Requested array size exceeds VM limit");
  const Primitive* const number = array_class.element->primitive;
  return minispot::allocate(
      number != nullptr ? minispot::Type::long_byte_array(tag_of_array(*number), length * number->bytes)
                        : array_class.long_array(length));
}

Local new_array(const Klass& array_class, int32_t length) {
  if (length < 0) fail("NegativeArraySizeException", length);
  return allocate_array(array_class, static_cast<size_t>(length));
}

Local new_multi_array(const Klass& array_class, std::span<const int32_t> lengths) {
  for (const int32_t length : lengths) {
    if (length < 0) fail("NegativeArraySizeException", length);
  }
  Local array = new_array(array_class, lengths[0]);
  for (int32_t i = 0; lengths.size() > 1 && i < lengths[0]; i++)
    array.store(i, new_multi_array(*array_class.element, lengths.subspan(1)));
  return array;
}

Local new_array_of(Klass& element, size_t length) { return allocate_array(element.array_class(), length); }

Local new_byte_array(std::string_view bytes) {
  if (bytes.data() == nullptr) return {};
  Local array = new_array_of(primitive_class('B'), bytes.size());
  bytes.copy(elements_of<char>(array).data(), bytes.size());
  return array;
}

// As the messages of arraycopy name an array.
static std::string kind_of_array(const Klass& klass) {
  return std::string(klass.element->primitive != nullptr ? klass.element->primitive->name : "object array");
}

static void check_copy_range(const char* side, Ref array, int32_t index, int32_t count) {
  const int64_t end = int64_t{index} + count;
  if (index >= 0 && end <= array_length(array)) return;
  fail("ArrayIndexOutOfBoundsException", "arraycopy: ", index < 0 ? "" : "last ", side, " index ",
       index < 0 ? index : end, " out of bounds for ", kind_of_array(klass_of(array)), "[",
       array_length(array), "]");
}

static void copy_checking_each(Ref from, int32_t from_index, Ref to, int32_t to_index, int32_t count) {
  const Klass &have = *klass_of(from).element, &want = *klass_of(to).element;
  for (int32_t i = 0; i < count; i++) {
    const Ref value = from.load_acquire(from_index + i);
    if (value.is_null() || klass_of(value).is_subtype_of(want)) {
      to.store_release(to_index + i, value);
    } else if (want.is_subtype_of(have)) {
      fail("ArrayStoreException", "arraycopy: element type mismatch: can not cast one of the elements of ",
           have.name(), "[] to the type of the destination array, ", want.name());
    } else {
      fail("ArrayStoreException", "arraycopy: type mismatch: can not copy ", have.name(), "[] into ",
           want.name(), "[]");
    }
  }
}

void copy_array(Ref from, int32_t from_index, Ref to, int32_t to_index, int32_t count) {
  const Klass &source = klass_of(not_null(from)), &target = klass_of(not_null(to));
  if (!source.is_array())
    fail("ArrayStoreException", "arraycopy: source type ", source.name(), " is not an array");
  if (!target.is_array())
    fail("ArrayStoreException", "arraycopy: destination type ", target.name(), " is not an array");
  if (from.tag() != to.tag()) {
    fail("ArrayStoreException", "arraycopy: type mismatch: can not copy ", kind_of_array(source), "[] into ",
         kind_of_array(target), "[]");
  }
  if (from_index >= 0 && to_index >= 0 && count < 0)
    fail("ArrayIndexOutOfBoundsException", "arraycopy: length ", count, " is negative");
  if (from_index >= 0 && to_index < 0) check_copy_range("destination", to, to_index, count);
  check_copy_range("source", from, from_index, count);
  check_copy_range("destination", to, to_index, count);

  if (from.tag() != tag_of_references) {
    std::memmove(element_place(to, to_index).address<char>(), element_place(from, from_index).address<char>(),
                 static_cast<size_t>(count) << element_shift(from));
  } else if (source.is_subtype_of(target)) {
    minispot::copy_slots(from, from_index, to, to_index, count);
  } else {
    copy_checking_each(from, from_index, to, to_index, count);
  }
}

Local clone_object(const Ref& object) {
  const Klass& klass = klass_of(object);
  if (!klass.is_subtype_of(*vm_classes.Cloneable)) fail("CloneNotSupportedException", klass.name());
  Local copy = minispot::clone(object);
  if (klass.has_finalizer) register_finalizer(copy);
  return copy;
}

}  // namespace jvm
