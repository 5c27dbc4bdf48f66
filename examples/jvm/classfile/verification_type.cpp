#include "classfile/verification_type.hpp"

namespace jvm {

VerificationType VerificationType::described(Symbol field_descriptor) {
  switch (field_descriptor[0]) {
    case 'L':
    case '[': return named(class_in(field_descriptor));
    case 'J': return {int64};
    case 'D': return {float64};
    case 'F': return {float32};
    default: return {integer};
  }
}

static bool is_class_assignable(Symbol from, Symbol to, ClassHierarchy& classes) {
  if (from == to || to == "java/lang/Object") return true;
  if (!from.starts_with('['))
    return !to.starts_with('[') && (classes.is_interface(to) || classes.is_subclass(from, to));
  if (!to.starts_with('[')) return to == "java/lang/Cloneable" || to == "java/io/Serializable";
  const Symbol from_element = from.substr(1), to_element = to.substr(1);
  return is_reference(from_element) && is_reference(to_element) &&
         is_class_assignable(class_in(from_element), class_in(to_element), classes);
}

bool VerificationType::is_assignable_to(const VerificationType& wanted, ClassHierarchy& classes) const {
  if (wanted.kind != object) return wanted.kind == top || (kind == wanted.kind && bci == wanted.bci);
  return kind == null || (kind == object && is_class_assignable(name, wanted.name, classes));
}

std::string VerificationType::text() const {
  constexpr const char* words[] = {"top", "integer", "float", "double", "long", "null", "uninitializedThis"};
  if (kind == object) return concat("'", name, "'");
  if (kind == uninitialized) return concat("uninitialized ", bci);
  return kind == second_half ? "half of a long or double" : words[kind];
}

}  // namespace jvm
