// The VM's part of java.lang.invoke: method handles, var handles and invokedynamic.
#pragma once

#include "classfile/java_classes.hpp"
#include "interpreter/instruction.hpp"

namespace jvm {

// A MemberName is Java's pointer to a Method or a Field.
namespace java_lang_invoke_MemberName {
inline constinit const JavaField<Member*> target{"java/lang/invoke/MemberName", "vm_target"};

// As a call that is not `super.method()` would reach it.
void point_at(const Ref& member_name, Method& method);
}  // namespace java_lang_invoke_MemberName

inline Method* method_of_member_name(Ref member_name) {
  return static_cast<Method*>(java_lang_invoke_MemberName::target.get(member_name));
}

inline Method* entry_of_method_handle(Ref handle) {
  static constinit const JavaField<> form{"java/lang/invoke/MethodHandle", "form"};
  static constinit const JavaField<> entry{"java/lang/invoke/LambdaForm", "vmentry"};
  return method_of_member_name(entry.get(form.get(handle)));
}

// Such a method, as MethodHandle.invokeExact is, takes whichever descriptor its caller has written.
bool is_signature_polymorphic(const Method& method);
Method* find_polymorphic_method(Klass& klass, Symbol name, Symbol descriptor);

// These ask Java's MethodHandleNatives, about an entry of the user's constant pool.
Local find_method_type(Symbol descriptor, Klass& user);
Local link_method_handle_constant(Klass& user, const Constant& entry);
Local link_dynamic_constant(Klass& user, const Constant& entry);
LinkedCall link_call_site(Klass& user, const Constant& entry);
LinkedCall link_handle_call(Klass& user, const Constant& entry, Klass& holder);

}  // namespace jvm
