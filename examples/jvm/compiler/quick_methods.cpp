// The usual cases of a few of the JDK's methods, for compiled code to call with no frame. Most are loops over
// bytes, which the C library and the C++ compiler do many bytes at a time.

#include <algorithm>
#include <cstring>

#include "classfile/java_classes.hpp"
#include "compiler/compiled_runtime.hpp"

namespace jvm::compiler {
namespace {

using runtime::declined;

// Null unless the array has so many elements of that type from the index on.
template <typename T>
T* range_in(Slot array, Slot index, Slot count) {
  const Ref object = from_slot<Ref>(array);
  const int64_t from = from_slot<int32_t>(index), length = from_slot<int32_t>(count);
  if (object.is_null() || (from | length) < 0 || std::cmp_greater(from + length, length_in_header<T>(object)))
    return nullptr;
  return Place{object, header_bytes}.address<T>() + from;
}

// System.arraycopy(from, index, to, index, count), between arrays of one class.
Slot copy_like_arrays(Slot* arguments) {
  const Ref from = from_slot<Ref>(arguments[0]), to = from_slot<Ref>(arguments[2]);
  const int64_t from_index = from_slot<int32_t>(arguments[1]), to_index = from_slot<int32_t>(arguments[3]),
                count = from_slot<int32_t>(arguments[4]);
  if (from.is_null() || to.is_null() || (from_index | to_index | count) < 0 || from.tag() != to.tag())
    return declined;
  if (from.tag() == tag_of_references) {
    if (from.type().is_instance() || &klass_of(from) != &klass_of(to) ||
        from_index + count > array_length(from) || to_index + count > array_length(to))
      return declined;
    minispot::copy_slots(from, from_index, to, to_index, count);
    return 0;
  }
  const unsigned shift = from.tag() & 3;
  if (std::cmp_greater((from_index + count) << shift, from.byte_array_length()) ||
      std::cmp_greater((to_index + count) << shift, to.byte_array_length()))
    return declined;
  std::memmove(to.field_address(to_index << shift), from.field_address(from_index << shift), count << shift);
  return 0;
}

// StringLatin1.equals(bytes, bytes)
Slot bytes_are_equal(Slot* arguments) {
  const Ref first = from_slot<Ref>(arguments[0]), second = from_slot<Ref>(arguments[1]);
  if (first.is_null() || second.is_null() || first.byte_array_length() >= minispot::Type::max_array_length)
    return declined;
  return to_slot(first.byte_array_length() == second.byte_array_length() &&
                 std::memcmp(first.field_address(0), second.field_address(0), first.byte_array_length()) ==
                     0);
}

// StringCoding.countPositives(bytes, index, count)
Slot count_positives(Slot* arguments) {
  const int8_t* const bytes = range_in<int8_t>(arguments[0], arguments[1], arguments[2]);
  if (bytes == nullptr) return declined;
  const size_t count = from_slot<uint32_t>(arguments[2]);
  size_t done = 0;
  for (uint64_t word = 0; done + sizeof word <= count; done += sizeof word) {
    std::memcpy(&word, bytes + done, sizeof word);
    if ((word & 0x8080'8080'8080'8080) != 0) break;
  }
  while (done < count && bytes[done] >= 0) done++;
  return done;
}

// StringCoding.hasNegatives(bytes, index, count)
Slot has_negatives(Slot* arguments) {
  const Slot positives = count_positives(arguments);
  return positives == declined ? declined : to_slot(positives != from_slot<uint32_t>(arguments[2]));
}

// StringLatin1.inflate(bytes, index, chars, index, count)
Slot inflate_to_chars(Slot* arguments) {
  const uint8_t* const from = range_in<uint8_t>(arguments[0], arguments[1], arguments[4]);
  uint16_t* const to = range_in<uint16_t>(arguments[2], arguments[3], arguments[4]);
  if (from == nullptr || to == nullptr) return declined;
  std::copy_n(from, from_slot<int32_t>(arguments[4]), to);
  return 0;
}

// ArraysSupport.vectorizedMismatch(object, offset, object, offset, count, log2 of an element's size). It
// gives the index of the first difference, or else the complement of how many elements it has left for its
// caller: none.
Slot first_mismatch(Slot* arguments) {
  if (arguments[0] == 0 || arguments[3] == 0) return declined;  // An address may lie in a mapped file.
  const char* const first = Place{from_slot<Ref>(arguments[0]), arguments[1]}.address<char>();
  const char* const second = Place{from_slot<Ref>(arguments[3]), arguments[4]}.address<char>();
  const auto shift = from_slot<uint32_t>(arguments[7]);
  const size_t bytes = size_t{from_slot<uint32_t>(arguments[6])} << shift;
  size_t done = 0;
  while (done + 16 <= bytes && std::memcmp(first + done, second + done, 16) == 0) done += 16;
  while (done < bytes && first[done] == second[done]) done++;
  return to_slot(done == bytes ? ~0 : static_cast<int32_t>(done >> shift));
}

// For a native method whose one argument is a mirror, and which would otherwise go through JNI.
template <auto question>
Slot about_class(Slot* arguments) {
  return arguments[0] != 0 ? to_slot(question(klass_from_mirror(from_slot<Ref>(arguments[0])))) : declined;
}
bool is_interface_class(const Klass& klass) { return klass.has(Access::is_interface); }
bool is_hidden_class(const Klass& klass) { return klass.has(Access::is_hidden); }
int modifiers_of_class(const Klass& klass) { return klass.java_modifiers(); }
int access_flags_of_class(const Klass& klass) { return klass.modifiers(); }
Ref superclass_of(const Klass& klass) {
  return klass.super == nullptr || is_interface_class(klass) ? Ref() : klass.super->mirror;
}

}  // namespace

NativeFunction runtime::quick_version_of(const Method& method) {
  static constexpr struct {
    Symbol name, holder, descriptor;
    NativeFunction function;
  } known[] = {
      {"arraycopy", "java/lang/System", "(Ljava/lang/Object;ILjava/lang/Object;II)V", copy_like_arrays},
      {"isInterface", "java/lang/Class", "()Z", about_class<is_interface_class>},
      {"isHidden", "java/lang/Class", "()Z", about_class<is_hidden_class>},
      {"getModifiers", "java/lang/Class", "()I", about_class<modifiers_of_class>},
      {"getSuperclass", "java/lang/Class", "()Ljava/lang/Class;", about_class<superclass_of>},
      {"getClassAccessFlags", "jdk/internal/reflect/Reflection", "(Ljava/lang/Class;)I",
       about_class<access_flags_of_class>},
      {"equals", "java/lang/StringLatin1", "([B[B)Z", bytes_are_equal},
      {"inflate", "java/lang/StringLatin1", "([BI[CII)V", inflate_to_chars},
      {"countPositives", "java/lang/StringCoding", "([BII)I", count_positives},
      {"hasNegatives", "java/lang/StringCoding", "([BII)Z", has_negatives},
      {"vectorizedMismatch", "jdk/internal/util/ArraysSupport", "(Ljava/lang/Object;JLjava/lang/Object;JII)I",
       first_mismatch},
  };
  for (const auto& [name, holder, descriptor, function] : known) {
    if (method.name == name && method.holder->this_name == holder && method.descriptor == descriptor) {
      // A newer JDK keeps some facts about a class in fields, and reading one is quicker still.
      return holder != "java/lang/Class" || method.has(Access::is_native) ? function : nullptr;
    }
  }
  return nullptr;
}

}  // namespace jvm::compiler
