#include "interpreter/link_resolver.hpp"

#include "classfile/class_loader_data.hpp"
#include "classfile/java_classes.hpp"
#include "classfile/loader_constraints.hpp"
#include "oops/constant_pool.hpp"
#include "prims/method_handles.hpp"
#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {
namespace {

// The boot loader's classes are taken on trust. So are those that reflection generates before JDK 22, which
// must reach private members.
bool may_use_anything(const Klass& user) {
  return user.loader->is_boot() || user.loader->kind == ClassLoaderData::Kind::reflection;
}

std::string module_in_message(const Klass& klass) {
  if (klass.module != nullptr) return "module " + klass.module->name;
  std::string text =
      utf8_of(call_virtual<Ref>(Local(module_object_of(klass)), "toString", "()Ljava/lang/String;"));
  return text.insert(text.find('@') + 1, "0x");
}

void check_module_access(Klass& user, Klass& klass) {
  const Local from = module_object_of(user), to = module_object_of(klass);
  if (from == to) return;
  const std::string package = external_name(klass.package());
  const bool reads =
      user.module == nullptr || call_virtual<bool>(from, "canRead", "(Ljava/lang/Module;)Z", to);
  if (reads && (klass.module == nullptr ||
                call_virtual<bool>(to, "isExported", "(Ljava/lang/String;Ljava/lang/Module;)Z",
                                   new_string(package), from))) {
    return;
  }
  const std::string ours = module_in_message(user), theirs = module_in_message(klass);
  fail("IllegalAccessError", "class ", user.name(), " (in ", ours, ") cannot access class ", klass.name(),
       " (in ", theirs, ") because ",
       reads ? concat(theirs, " does not export ", package, " to ", ours)
             : concat(ours, " does not read ", theirs));
}

// `named` is the class in which the member was looked for.
bool may_use_member(Klass& user, const Klass& named, const Member& member) {
  Klass& holder = *member.holder;
  if (member.has(Access::is_public) || &user == &holder || may_use_anything(user)) return true;
  if (member.has(Access::is_private)) return &nest_host_of(user) == &nest_host_of(holder);
  if (user.shares_package_with(holder)) return true;
  if (!member.has(Access::is_protected) || !user.is_subclass_of(holder)) return false;
  return member.has(Access::is_static) || named.is_subclass_of(user) || user.is_subclass_of(named);
}

void check_member_access(Klass& user, const Klass& named, const Member& member, bool is_method) {
  if (may_use_member(user, named, member)) return;
  const char* const visibility = member.has(Access::is_private)     ? "private "
                                 : member.has(Access::is_protected) ? "protected "
                                                                    : "";
  fail("IllegalAccessError", "class ", user.name(), " tried to access ",
       is_method && member.has(Access::is_abstract) ? "abstract " : "", visibility,
       is_method ? "method " + describe(static_cast<const Method&>(member))
                 : concat("field ", member.holder->name(), ".", member.name),
       " (", describe_modules_of(user, *member.holder), ")");
}

}  // namespace

bool may_use_class(const Klass& user, const Klass& klass) {
  return klass.has(Access::is_public) || user.shares_package_with(klass) || may_use_anything(user);
}

void check_class_access(Klass& user, Klass& klass) {
  if (&user == &klass || klass.primitive != nullptr || may_use_anything(user)) return;
  if (may_use_class(user, klass)) return check_module_access(user, klass);
  fail("IllegalAccessError", "failed to access class ", klass.name(), " from class ", user.name(), " (",
       describe_modules_of(klass, user), ")");
}

Field& lookup_field(Klass& klass, Symbol name, Symbol descriptor) {
  Field* const field = klass.find_field(name, descriptor);
  if (field != nullptr && !field->has(Access::is_injected)) return *field;
  if (!arguments().jdk.names_type_of_missing_field) fail("NoSuchFieldError", name);
  fail("NoSuchFieldError", "Class ", klass.name(), " does not have member field '", external_type(descriptor),
       " ", name, "'");
}

Method& lookup_method(Klass& klass, Symbol name, Symbol descriptor) {
  Method* method = find_polymorphic_method(klass, name, descriptor);
  if (method == nullptr)
    method = name == "<init>" ? klass.declared_method(name, descriptor) : klass.find_method(name, descriptor);
  if (method != nullptr && name != "<clinit>") return *method;
  fail("NoSuchMethodError", "'", external_type(Signature(descriptor).result()), " ",
       external_method(klass.this_name, name, descriptor), "'");
}

Field& resolve_field(Klass& user, size_t index) {
  Constant& entry = user.constants[index];
  return remembered<Field>(entry, [&]() -> Field& {
    Klass& klass = resolve_class(user, entry.owner);
    Field& field = lookup_field(klass, entry.name, entry.descriptor);
    check_member_access(user, klass, field, false);
    constrain_field_use(user, field);
    return field;
  });
}

Method& resolve_method(Klass& user, size_t index) {
  Constant& entry = user.constants[index];
  return remembered<Method>(entry, [&]() -> Method& {
    Klass& klass = resolve_class(user, entry.owner);
    if (klass.has(Access::is_interface) != (entry.tag == Constant::interface_method) &&
        !may_use_anything(user)) {
      fail("IncompatibleClassChangeError",
           klass.has(Access::is_interface) ? concat("Found interface ", klass.name(), ", but class")
                                           : concat("Found class ", klass.name(), ", but interface"),
           " was expected");
    }
    Method& method = lookup_method(klass, entry.name, entry.descriptor);
    const bool is_clone_of_array = klass.is_array() && method.name == "clone";  // That one is public.
    if (!is_clone_of_array) check_member_access(user, klass, method, true);
    if (!is_signature_polymorphic(method)) constrain_method_use(user, method);
    return method;
  });
}

// The class that the compiler saw may no longer be the nearest one that has the method.
Method& select_special(Klass& user, Klass& named, Method& method) {
  if (method.is_constructor() || method.has(Access::is_private)) return method;
  const bool names_superclass = &named != &user && user.is_subclass_of(named);
  return (names_superclass ? *user.super : named).select_special(method);
}

}  // namespace jvm
