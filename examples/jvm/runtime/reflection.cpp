// A reflective object knows its member by its class and its "slot":
// its index among the class's fields or methods.

#include "runtime/reflection.hpp"

#include "classfile/system_dictionary.hpp"
#include "interpreter/link_resolver.hpp"
#include "oops/constant_pool.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {
namespace {

Local new_reflective(Symbol class_name, Klass& holder, const Member& member) {
  Local object = boot_class(class_name).new_instance();
  set_field(object, "clazz", holder.mirror);
  if (!member.generic_signature.empty())
    set_field(object, "signature", intern_symbol(member.generic_signature));
  set_field(object, "annotations", new_byte_array(member.annotations));
  if (member.name != "<init>") set_field(object, "name", intern_symbol(member.name));
  return object;
}

struct MemberFields {
  constexpr explicit MemberFields(const char* class_name)
      : holder(class_name, "clazz"), slot(class_name, "slot") {}
  JavaField<> holder;
  JavaField<int32_t> slot;
};
constinit const MemberFields of_method("java/lang/reflect/Method"),
    of_constructor("java/lang/reflect/Constructor"), of_field("java/lang/reflect/Field");

}  // namespace

Local Reflection::new_executable(Method& method) {
  Klass& holder = *method.holder;
  Local object = new_reflective(
      method.is_constructor() ? "java/lang/reflect/Constructor" : "java/lang/reflect/Method", holder, method);
  std::vector<Klass*> exceptions;
  exceptions.reserve(method.exceptions.size());
  for (const size_t index : method.exceptions) exceptions.push_back(&resolve_class(holder, index));
  set_field(object, "slot", static_cast<int32_t>(&method - holder.methods.data()));
  set_field(object, "modifiers", method.modifiers());
  set_field(object, "parameterTypes", mirror_array(classes_for_parameters(method.descriptor, holder)));
  set_field(object, "exceptionTypes", mirror_array(exceptions));
  set_field(object, "parameterAnnotations", new_byte_array(method.parameter_annotations));
  if (method.is_constructor()) return object;
  set_field(object, "returnType", class_for_type(Signature(method.descriptor).result(), holder).mirror);
  set_field(object, "annotationDefault", new_byte_array(method.annotation_default));
  return object;
}

Local Reflection::new_field(Field& field) {
  Klass& holder = *field.holder;
  Local object = new_reflective("java/lang/reflect/Field", holder, field);
  set_field(object, "slot", static_cast<int32_t>(&field - holder.fields.data()));
  set_field(object, "modifiers", field.modifiers());
  set_field(object, "type", class_for_type(field.descriptor, holder).mirror);
  set_field(object, "trustedFinal", is_trusted_final(field));
  return object;
}

Local Reflection::new_record_component(Klass& record, const Member& component) {
  Local object = new_reflective("java/lang/reflect/RecordComponent", record, component);
  set_field(object, "type", class_for_type(component.descriptor, record).mirror);
  set_field(object, "typeAnnotations", new_byte_array(component.type_annotations));
  if (Method* accessor = record.declared_method(component.name, concat("()", component.descriptor)))
    set_field(object, "accessor", new_executable(*accessor));
  return object;
}

const Constant& Reflection::checked_constant(const Klass& klass, int32_t index, Constant::Tag tag) {
  if (index < 1 || index >= std::ssize(klass.constants))
    fail("IllegalArgumentException", "Constant pool index out of bounds");
  if (klass.constants[index].tag != tag)
    fail("IllegalArgumentException", "Wrong type at constant pool index");
  return klass.constants[index];
}

Local Reflection::new_parameters(const Ref& executable) {
  const Method& method = method_of(executable);
  if (!method.parameters) return {};
  Klass& klass = boot_class("java/lang/reflect/Parameter");
  int32_t index = 0;
  return array_from(klass, *method.parameters, [&](const Method::Parameter& parameter) {
    const Symbol name =
        parameter.name != 0
            ? checked_constant(*method.holder, static_cast<int32_t>(parameter.name), Constant::utf8).text
            : Symbol();
    return construct(klass, {}, new_string_or_null(name), parameter.flags, executable, index++);
  });
}

Method& Reflection::method_of(Ref executable) {
  const MemberFields& fields =
      klass_of(not_null(executable)).this_name.ends_with("Method") ? of_method : of_constructor;
  return klass_from_mirror(fields.holder.get(executable)).methods.at(fields.slot.get(executable));
}

Field& Reflection::field_of(Ref field) {
  return klass_from_mirror(of_field.holder.get(not_null(field))).fields.at(of_field.slot.get(field));
}

bool Reflection::is_trusted_final(const Field& field) {
  return field.has(Access::is_final) &&
         (field.has(Access::is_static) || field.holder->has(Access::is_hidden) ||
          field.holder->record_components);
}

Slot Reflection::widen(Number number, char type) {
  if (number.type == type) return number.bits;
  constexpr Symbol order = "BSIJFD";
  const size_t from = order.find(number.type == 'C' ? 'S' : number.type), to = order.find(type);
  if (to == Symbol::npos || from >= to) fail("IllegalArgumentException", "argument type mismatch");
  if (number.type == 'F') return to_slot(double{from_slot<float>(number.bits)});
  const int64_t whole =
      number.type == 'J' ? from_slot<int64_t>(number.bits) : from_slot<int32_t>(number.bits);
  return type == 'F'   ? to_slot(static_cast<float>(whole))
         : type == 'D' ? to_slot(static_cast<double>(whole))
                       : to_slot(whole);
}

Local Reflection::new_array(Ref element_mirror, int32_t length) {
  Klass& element = klass_from_mirror(element_mirror);
  if (length < 0) fail("NegativeArraySizeException", length);
  return jvm::new_array(element.array_class(), length);
}

Local Reflection::invoke(const Ref& executable, const Ref& receiver, const Ref& arguments) {
  Method* method = &method_of(executable);
  Klass& holder = *method->holder;
  holder.initialize();
  const std::vector<Klass*> types = classes_for_parameters(method->descriptor, holder);
  const Local self = method->is_constructor() ? holder.new_instance() : Local(receiver);

  // From here to the call there is no collection point.
  std::vector<Slot> slots;
  if (!method->has(Access::is_static)) {
    if (!klass_of(not_null(self)).is_subtype_of(holder))
      fail("IllegalArgumentException", "object is not an instance of declaring class");
    method = &klass_of(self).select(*method);
    slots.push_back(self.bits());
  }
  if (std::ssize(types) != (arguments.is_null() ? 0 : array_length(arguments)))
    fail("IllegalArgumentException", "wrong number of arguments");
  for (size_t i = 0; i < types.size(); i++) {
    const Ref argument = arguments.load(i);
    const Primitive* const type = types[i]->primitive;
    if (type != nullptr && argument.is_null()) fail("IllegalArgumentException");
    if (type != nullptr ? !unbox(argument)
                        : !argument.is_null() && !klass_of(argument).is_subtype_of(*types[i]))
      fail("IllegalArgumentException", "argument type mismatch");
    slots.push_back(type != nullptr ? widen(*unbox(argument), type->letter) : argument.bits());
    if (type != nullptr && type->bytes == 8) slots.push_back(0);
  }

  Slot result = 0;
  const Local thrown = catching([&] { result = JavaThread::current().call(*method, slots); });
  if (!thrown.is_null())
    throw_exception(construct(boot_class("java/lang/reflect/InvocationTargetException"),
                              "(Ljava/lang/Throwable;)V", thrown));
  const Symbol type = Signature(method->descriptor).result();
  if (type == "V") return method->is_constructor() ? self : Local();
  return is_reference(type) ? Local(from_slot<Ref>(result)) : box({type[0], result});
}

}  // namespace jvm
