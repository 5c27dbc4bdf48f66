// The objects of java.lang.reflect, and calls through them. All of these are collection points.
#pragma once

#include "classfile/java_classes.hpp"

namespace jvm::Reflection {

// A Method, or a Constructor for a constructor.
Local new_executable(Method& method);
Local new_field(Field& field);
Local new_record_component(Klass& record, const Member& component);
Local new_parameters(const Ref& executable);  // Null if the class file does not name them.

// The way back. No collection point.
Method& method_of(Ref executable);
Field& field_of(Ref field);

// For an index that the parser has not checked. Throws IllegalArgumentException. No collection point.
const Constant& checked_constant(const Klass& klass, int32_t index, Constant::Tag tag);

// Whether not even reflection may change it.
bool is_trusted_final(const Field& field);

// What a Java assignment does with a number of a smaller type. Throws IllegalArgumentException.
Slot widen(Number number, char type);

// Array.newInstance.
Local new_array(Ref element_mirror, int32_t length);

// Method.invoke, or Constructor.newInstance, after their checks of access.
Local invoke(const Ref& executable, const Ref& receiver, const Ref& arguments);

}  // namespace jvm::Reflection
