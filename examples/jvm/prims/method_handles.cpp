// Nearly all of java.lang.invoke is Java code, which writes small static methods called *lambda forms*. A
// method handle is an object with such a method. The VM adds only three things:
//
//  - It asks Java to *link* each invokedynamic, and each call such as handle.invokeExact(...). The answer is
//    a lambda form to call in its place, and an *appendix* to pass as one more argument.
//  - Lambda forms go on by two kinds of jump. `invokeBasic` calls the lambda form of the handle that is its
//    first argument, and `linkToStatic` and its like call the method of the MemberName that is their last.
//  - It looks up the member that a MemberName names.

#include "prims/method_handles.hpp"

#include <minispot/threads.hpp>
#include <mutex>

#include "classfile/system_dictionary.hpp"
#include "interpreter/link_resolver.hpp"
#include "oops/constant_pool.hpp"
#include "prims/native_lookup.hpp"
#include "prims/unsafe.hpp"
#include "runtime/arguments.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/reflection.hpp"

namespace jvm {

// ---- Methods that take any descriptor ----

bool is_signature_polymorphic(const Method& method) {
  return method.has(Access::is_native) && method.has(Access::is_varargs) &&
         (method.holder == vm_classes.MethodHandle ||
          method.holder->this_name == "java/lang/invoke/VarHandle");
}

static Op linker_named(Symbol name) {
  if (name == "invokeBasic") return Op::invoke_basic;
  if (name == "linkToStatic") return Op::link_to_static;
  if (name == "linkToSpecial") return Op::link_to_special;
  return name == "linkToVirtual" || name == "linkToInterface" ? Op::link_to_virtual : Op::nop;
}

// A linker gets a Method of its own for each descriptor, since it may have a frame. Those descriptors name no
// class but Object and MemberName, so there are few.
Method* find_polymorphic_method(Klass& klass, Symbol name, Symbol descriptor) {
  if (!klass.this_name.starts_with("java/lang/invoke/")) return nullptr;
  Method* const declared = klass.find_method(name);
  if (declared == nullptr || !is_signature_polymorphic(*declared)) return nullptr;
  if (linker_named(name) == Op::nop) return declared;

  static std::mutex lock;
  static auto& variants = *new std::map<std::pair<const Method*, std::string>, Method>;
  const std::lock_guard locked(lock);
  const auto [entry, is_new] = variants.try_emplace({declared, std::string(descriptor)});
  Method& variant = entry->second;
  if (!is_new) return &variant;
  static_cast<Member&>(variant) = *declared;
  variant.flags = (variant.flags & ~Access::is_varargs) | Access::is_hidden | Access::is_lambda_form;
  variant.descriptor = entry->first.second;
  variant.max_locals = variant.argument_slots();
  variant.linker = linker_named(name);
  return &variant;
}

// ---- Asking Java ----

namespace {

template <typename... Given>
Local ask_java(Symbol name, const Given&... given) {
  return call_static<Ref>(boot_class("java/lang/invoke/MethodHandleNatives"), name, {}, given...);
}

Local type_object(const Constant& entry, Klass& user) {
  if (entry.descriptor.starts_with('(')) return find_method_type(entry.descriptor, user);
  return class_for_type(entry.descriptor, user).mirror;
}

// An invokedynamic or a dynamic constant names a *bootstrap method*, which makes its target or its value.
template <typename... More>
Local run_bootstrap_method(Symbol linker, Klass& user, const Constant& entry, const More&... more) {
  minispot::check_stack();  // A dynamic constant may be its own argument.
  const std::span<const uint16_t> indexes = user.bootstrap_methods[entry.owner];
  const Local method = resolve_boxed_constant(user, indexes[0]), name = intern_symbol(entry.name),
              type = type_object(entry, user);
  Local constants;
  if (indexes.size() > 1)
    constants = array_from(*vm_classes.Object, indexes.subspan(1),
                           [&](size_t index) { return resolve_boxed_constant(user, index); });
  if (!arguments().jdk.linker_takes_pool_index)
    return ask_java(linker, user.mirror, method, name, type, constants, more...);
  return ask_java(linker, user.mirror, static_cast<int32_t>(&entry - user.constants.data()), method, name,
                  type, constants, more...);
}

// The invoker's class is most often a hidden one, which only the user keeps from being unloaded.
LinkedCall new_linked_call(Klass& user, const Ref& invoker, const Ref& appendix_box) {
  Method* const method = method_of_member_name(invoker);
  if (method->holder->can_be_unloaded) user.new_place(method->holder->mirror);
  return {method, user.new_place(appendix_box.load(0)).address<Slot>()};
}

}  // namespace

Local find_method_type(Symbol descriptor, Klass& user) {
  const Local parameters = mirror_array(classes_for_parameters(descriptor, user));
  return ask_java("findMethodHandleType", class_for_type(Signature(descriptor).result(), user).mirror,
                  parameters);
}

Local link_method_handle_constant(Klass& user, const Constant& entry) {
  const Constant& member = user.constants[entry.owner];
  const Klass& holder = resolve_class(user, member.owner);
  if (member.tag != Constant::field &&
      holder.has(Access::is_interface) != (member.tag == Constant::interface_method)) {
    fail("IncompatibleClassChangeError", "Inconsistent constant pool data in classfile for class ",
         holder.name(), ": its method ", entry.name, " is named by the wrong kind of entry");
  }
  return ask_java("linkMethodHandleConstant", user.mirror, static_cast<int32_t>(entry.value), holder.mirror,
                  intern_symbol(entry.name), type_object(entry, user));
}

Local link_dynamic_constant(Klass& user, const Constant& entry) {
  return run_bootstrap_method("linkDynamicConstant", user, entry);
}

LinkedCall link_call_site(Klass& user, const Constant& entry) {
  const Local appendix_box = new_array_of(*vm_classes.Object, 1);
  const Local invoker = run_bootstrap_method("linkCallSite", user, entry, appendix_box);
  return new_linked_call(user, invoker, appendix_box);
}

LinkedCall link_handle_call(Klass& user, const Constant& entry, Klass& holder) {
  const Local appendix_box = new_array_of(*vm_classes.Object, 1);
  const Local invoker = ask_java("linkMethod", user.mirror, int32_t{REF_invokeVirtual}, holder.mirror,
                                 intern_symbol(entry.name), type_object(entry, user), appendix_box);
  return new_linked_call(user, invoker, appendix_box);
}

// ---- MemberName ----

namespace {

constinit const JavaField<> member_class{"java/lang/invoke/MemberName", "clazz"};
constinit const JavaField<> member_text{"java/lang/invoke/MemberName", "name"};
constinit const JavaField<> member_type{"java/lang/invoke/MemberName", "type"};
constinit const JavaField<int32_t> member_flags{"java/lang/invoke/MemberName", "flags"};

// Its flags have the member's modifiers, these bits, and a ReferenceKind.
constexpr int32_t MN_IS_METHOD = 0x10000, MN_IS_CONSTRUCTOR = 0x20000, MN_IS_FIELD = 0x40000,
                  MN_CALLER_SENSITIVE = 0x100000, MN_TRUSTED_FINAL = 0x200000, MN_REFERENCE_KIND_SHIFT = 24;

int reference_kind_of(Ref member_name) {
  return member_flags.get(member_name) >> MN_REFERENCE_KIND_SHIFT & 0xf;
}

void set_member(Ref member_name, Member& member, const Klass& holder, int32_t flags, int kind) {
  member_class.set(member_name, holder.mirror);
  member_flags.set(member_name, member.modifiers() | flags | kind << MN_REFERENCE_KIND_SHIFT);
  java_lang_invoke_MemberName::target.set(member_name, &member);
}

void point_at_field(Ref member_name, Field& field, bool puts) {
  set_member(member_name, field, *field.holder,
             MN_IS_FIELD | (Reflection::is_trusted_final(field) ? MN_TRUSTED_FINAL : 0),
             (puts ? REF_putField : REF_getField) + (field.has(Access::is_static) ? 1 : 0));
}

// The kind tells Java which linkTo method to use. `named` is the class in which the method was looked for.
void point_at_method(Ref member_name, Method& method, const Klass& named, bool is_super_call) {
  const Klass& holder = *method.holder;
  const bool is_direct = is_super_call || method.is_constructor() ||
                         method.has(Access::is_private | Access::is_final) || holder.has(Access::is_final);
  const int kind = method.has(Access::is_static)                                         ? REF_invokeStatic
                   : is_direct                                                           ? REF_invokeSpecial
                   : holder.has(Access::is_interface) && named.has(Access::is_interface) ? REF_invokeInterface
                                                                                         : REF_invokeVirtual;
  set_member(member_name, method,
             kind == REF_invokeVirtual && holder.has(Access::is_interface) ? named : holder,
             (method.is_constructor() ? MN_IS_CONSTRUCTOR : MN_IS_METHOD) |
                 (method.has(Access::is_caller_sensitive) ? MN_CALLER_SENSITIVE : 0),
             kind);
}

// A type is a Class, a MethodType, or its descriptor already.
std::string descriptor_of_type(Ref type) {
  static constinit const JavaField<> parameter_types{"java/lang/invoke/MethodType", "ptypes"};
  static constinit const JavaField<> result_type{"java/lang/invoke/MethodType", "rtype"};
  if (&klass_of(type) == vm_classes.String) return utf8_of(type);
  if (&klass_of(type) == vm_classes.Class) return klass_from_mirror(type).type_descriptor();
  std::string text = "(";
  const Ref parameters = parameter_types.get(type);
  for (int32_t i = 0; i < array_length(parameters); i++) text += descriptor_of_type(parameters.load(i));
  return text + ")" + descriptor_of_type(result_type.get(type));
}

// Java checks the rights of the one who looks it up. `caller` matters only to a call such as super.method().
void resolve_member_name(Ref member_name, Ref caller) {
  if (java_lang_invoke_MemberName::target.get(member_name) != nullptr) return;
  Klass& klass = klass_from_mirror(member_class.get(member_name));
  const std::string name = utf8_of(member_text.get(member_name)),
                    descriptor = descriptor_of_type(not_null(member_type.get(member_name)));
  const int kind = reference_kind_of(member_name);
  if ((member_flags.get(member_name) & MN_IS_FIELD) != 0)
    return point_at_field(member_name, lookup_field(klass, name, descriptor), kind >= REF_putField);

  Method& method = lookup_method(klass, name, descriptor);
  if (method.has(Access::is_static) != (kind == REF_invokeStatic)) {
    fail("IncompatibleClassChangeError",
         kind == REF_invokeStatic ? "Expected static method " : "Expected instance not static method ",
         describe(method));
  }
  const bool is_super_call = kind == REF_invokeSpecial;
  point_at_method(
      member_name,
      is_super_call && !caller.is_null() ? select_special(klass_from_mirror(caller), klass, method) : method,
      klass, is_super_call);
}

Field& field_of_member_name(Ref member_name) {
  return *static_cast<Field*>(java_lang_invoke_MemberName::target.get(member_name));
}

}  // namespace

void java_lang_invoke_MemberName::point_at(const Ref& member_name, Method& method) {
  point_at_method(member_name, method, *method.holder, false);
}

void add_method_handle_natives(VmMethods& methods) {
  static constinit const JavaField<> call_site_target{"java/lang/invoke/CallSite", "target"};
  const auto set_target = [](Ref call_site, Ref handle) { call_site_target.set(call_site, handle); };
  const auto offset = [](Ref member_name) { return unsafe_offset_of(field_of_member_name(member_name)); };

  methods["java/lang/invoke/MethodHandleNatives"] = {
      {"registerNatives", [] {}},
      {"init",
       [](Ref member_name, Ref reflected) {
         if (is_instance(reflected, "java/lang/reflect/Field"))
           return point_at_field(member_name, Reflection::field_of(reflected), false);
         Method& method = Reflection::method_of(reflected);
         if (!is_signature_polymorphic(method)) java_lang_invoke_MemberName::point_at(member_name, method);
       }},
      {"resolve",
       [](const Ref& member_name, const Ref& caller, int32_t /*lookup_mode*/, bool may_be_missing) {
         klass_from_mirror(member_class.get(member_name)).link();
         try {
           resolve_member_name(member_name, caller);
           return member_name;
         } catch (const JavaError&) {
           if (may_be_missing) return Ref();
           throw;
         }
       }},
      {"expand",
       [](const Ref& member_name) {
         const Member* const member = java_lang_invoke_MemberName::target.get(member_name);
         if (member == nullptr) return;
         if (member_text.get(member_name).is_null())
           member_text.set(member_name, intern_symbol(member->name));
         if (member_type.get(member_name).is_null())
           member_type.set(member_name, new_string(member->descriptor));
       }},
      {"objectFieldOffset", offset},
      {"staticFieldOffset", offset},
      {"staticFieldBase", [](Ref member_name) { return field_of_member_name(member_name).holder->mirror; }},
      {"setCallSiteTargetNormal", set_target},
      {"setCallSiteTargetVolatile", set_target},
      {"clearCallSiteContext", [] {}},  // No compiled code depends on a call site.

      // Only the JDK's assertions use these two. The first lists the VM's constants, and may list none.
      {"getNamedCon", [] { return 0; }},
      {"getMemberVMInfo",
       [](const Ref& member_name) {
         const int kind = reference_kind_of(member_name);
         const int64_t index = kind <= REF_putStatic ? unsafe_offset_of(field_of_member_name(member_name))
                               : kind == REF_invokeVirtual || kind == REF_invokeInterface
                                   ? static_cast<int64_t>(method_of_member_name(member_name)->table_index)
                                   : -1;
         Local pair = new_array_of(*vm_classes.Object, 2);
         pair.store(0, box({'J', to_slot(index)}));
         pair.store(1, kind <= REF_putStatic ? member_class.get(member_name) : member_name);
         return pair;
       }},
  };
}

}  // namespace jvm
