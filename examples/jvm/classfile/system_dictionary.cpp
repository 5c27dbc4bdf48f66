// The boot loader is the VM's own, and reads the JDK's module image. Every other loader is a Java object: the
// VM calls its loadClass, which either asks another loader or calls back to define_class.

#include "classfile/system_dictionary.hpp"

#include <algorithm>
#include <cstdio>
#include <minispot/java_services.hpp>
#include <minispot/threads.hpp>

#include "classfile/class_loader.hpp"
#include "classfile/java_classes.hpp"
#include "interpreter/link_resolver.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/arguments.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {
namespace {

// While a class loads its supertypes, it is on its thread's list. To meet it there again is a cycle.
class Placeholder {
 public:
  Placeholder(Symbol name, const ClassLoaderData& loader) : _name(name), _loader(loader), _outer(innermost) {
    for (const Placeholder* other = _outer; other != nullptr; other = other->_outer) {
      if (other->_name == name && &other->_loader == &loader) fail("ClassCircularityError", name);
    }
    innermost = this;
  }
  ~Placeholder() { innermost = _outer; }
  Placeholder(const Placeholder&) = delete;

 private:
  static inline thread_local const Placeholder* innermost = nullptr;
  Symbol _name;
  const ClassLoaderData& _loader;
  const Placeholder* _outer;
};

// These need no Klass for the subtype, whose tables can be built only on supertypes of the right kind.
void check_kind_of_supertype(Symbol name, const Klass& super, bool must_be_interface) {
  const char* const error = "IncompatibleClassChangeError";
  if (must_be_interface && !super.has(Access::is_interface)) {
    fail(error, "class ", external_name(name), " can not implement ", super.name(),
         ", because it is not an interface (", super.name(), " is in ", describe_module_of(super), ")");
  }
  if (!must_be_interface && super.has(Access::is_interface))
    fail(error, "class ", external_name(name), " has interface ", super.name(), " as super class");
  if (super.has(Access::is_final))
    fail(error, "class ", external_name(name), " cannot inherit from final class ", super.name());
}

bool is_permitted_subtype(const Klass& klass, const Klass& sealed) {
  const auto names_it = [&](size_t index) { return sealed.constants[index].text == klass.this_name; };
  return klass.module == sealed.module && klass.loader == sealed.loader && !klass.has(Access::is_hidden) &&
         (klass.has(Access::is_public) || klass.shares_package_with(sealed)) &&
         std::ranges::any_of(*sealed.permitted_subclasses, names_it);
}

void check_access_to_supertype(Klass& klass, Klass& super) {
  const bool is_interface = super.has(Access::is_interface);
  if (super.permitted_subclasses && !is_permitted_subtype(klass, super)) {
    const char* const verb = !is_interface                     ? "inherit from"
                             : klass.has(Access::is_interface) ? "extend"
                                                               : "implement";
    fail("IncompatibleClassChangeError", "class ", klass.name(), " cannot ", verb, " sealed ",
         is_interface ? "interface " : "class ", super.name());
  }
  if (!may_use_class(klass, super)) {
    const char* const kind = is_interface                     ? "superinterface "
                             : super.has(Access::is_abstract) ? "abstract superclass "
                                                              : "superclass ";
    fail("IllegalAccessError", "class ", klass.name(), " cannot access its ", kind, super.name(), " (",
         describe_modules_of(klass, super), ")");
  }
  check_class_access(klass, super);
}

void load_supertypes(Symbol name, Klass::Parts& parts) {
  const Placeholder placeholder(name, parts.loader);
  for (const Symbol interface : parts.file.interface_names) {
    parts.interfaces.push_back(&load_class(interface, parts.loader));
    check_kind_of_supertype(name, *parts.interfaces.back(), true);
  }
  if (parts.file.super_name.empty()) return;
  parts.super = &load_class(parts.file.super_name, parts.loader);
  check_kind_of_supertype(name, *parts.super, false);
}

std::string name_of_hidden_class(Symbol name) {
  static std::atomic<size_t> count = 0;
  char suffix[24];
  std::snprintf(suffix, sizeof suffix, "/0x%016zx", ++count);
  return external_name(name) + suffix;
}

ClassFile parse_definition(const ClassDefinition& definition, std::string_view bytes) {
  const ClassLoaderData& loader = definition.loader;
  const bool is_from_jdk = loader.kind <= ClassLoaderData::Kind::platform;
  const bool is_from_image = definition.source.starts_with("jrt:");
  ClassFile file = parse_class_file(bytes, definition.name.empty() ? "<Unknown>" : definition.name,
                                    {.newest_version = arguments().jdk.newest_class_version,
                                     .allows_preview = arguments().enables_preview || is_from_image,
                                     .is_trusted = loader.is_boot() && is_from_image,
                                     .is_privileged = is_from_jdk});
  if (!definition.name.empty() && definition.name != file.this_name && !definition.is_hidden)
    fail("NoClassDefFoundError", definition.name, " (wrong name: ", file.this_name, ")");
  if (file.this_name.starts_with("java/") && !is_from_jdk)
    fail("SecurityException", "Prohibited package name: ", external_name(package_of(file.this_name)));
  if (definition.is_hidden) file.flags |= Access::is_hidden;
  if (loader.is_boot()) inject_fields(file);
  return file;
}

Klass::Lifetime lifetime_for(const ClassDefinition& definition) {
  if (definition.dies_alone) return Klass::Lifetime::own;
  return definition.loader.is_boot() ? Klass::Lifetime::permanent : Klass::Lifetime::with_loader;
}

// Until the class is recorded, only `mirror` keeps it alive.
// So one that is refused is unloaded like any other.
Klass& create_class(const ClassDefinition& definition, std::string bytes, Local& mirror) {
  minispot::check_stack();
  ClassLoaderData& loader = definition.loader;
  Klass::Parts parts{.text = std::make_unique<const std::string>(std::move(bytes)), .loader = loader};
  parts.file = parse_definition(definition, *parts.text);
  const Symbol name = definition.name.empty() ? parts.file.this_name : definition.name;
  parts.name = definition.is_hidden ? name_of_hidden_class(name) : external_name(name);
  parts.module = loader.module_of_package(package_of(parts.file.this_name));
  parts.lifetime = lifetime_for(definition);
  load_supertypes(definition.is_hidden ? parts.name : name, parts);

  Klass& klass = Klass::create(std::move(parts), mirror);
  if (definition.is_hidden) {
    klass.nest_host = definition.nest_host != nullptr ? definition.nest_host : &klass;
    if (definition.nest_host != nullptr) klass.new_place(definition.nest_host->mirror);
  }
  if (loader.is_boot()) bind_vm_methods(klass);
  if (!definition.protection_domain.is_null())
    java_lang_Class::protection_domain.set(mirror, definition.protection_domain);
  if (klass.super != nullptr) check_access_to_supertype(klass, *klass.super);
  for (Klass* interface : klass.interfaces) check_access_to_supertype(klass, *interface);
  return klass;
}

void log_loading(const Klass& klass, const std::string& source) {
  if (minispot::is_logged("class,load"))
    minispot::log_line("class,load", concat(klass.name(), " source: ", source));
}

// Threads that race for a class each parse it, and all go on with the first that is recorded.
Klass* load_boot_class(Symbol name) {
  std::optional<BootClassFile> file =
      read_boot_class(name, boot_loader().module_of_package(package_of(name)));
  if (!file) return nullptr;
  Local mirror;
  Klass& klass = create_class({.name = name, .loader = boot_loader(), .source = file->source},
                              std::move(file->bytes), mirror);
  Klass& winner = boot_loader().record(klass);
  if (&winner == &klass) log_loading(klass, file->source);
  return &winner;
}

Klass* ask_loader(Symbol name, ClassLoaderData& loader) {
  static constinit const JavaField<> parallel_lock_map{"java/lang/ClassLoader", "parallelLockMap"};

  // A loader that has not said that it can load in parallel counts on the VM to lock it.
  const Local object = loader.object();
  std::optional<ObjectLocker> locked;
  if (parallel_lock_map.get(object).is_null()) {
    locked.emplace(object);
    if (Klass* known = loader.find_loaded(name)) return known;
  }
  const Local mirror = call_virtual<Ref>(object, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;",
                                         new_string(external_name(name)));
  if (mirror.is_null()) return nullptr;
  Klass& klass = klass_from_mirror(mirror);
  if (klass.this_name != name || !klass.is_instance_class() || klass.has(Access::is_hidden)) return nullptr;
  return &loader.record(klass);
}

}  // namespace

Klass* find_class(Symbol name, ClassLoaderData& loader) {
  if (!name.starts_with('[')) {
    if (Klass* known = loader.find_loaded(name)) return known;
    return loader.is_boot() ? load_boot_class(name) : ask_loader(name, loader);
  }
  if (!is_field_descriptor(name)) return nullptr;
  const Symbol type = name.substr(1);
  Klass* const element = is_reference(type) ? find_class(class_in(type), loader) : &primitive_class(type[0]);
  return element != nullptr ? &element->array_class() : nullptr;
}

Klass& load_class(Symbol name, ClassLoaderData& loader) {
  Klass* klass = nullptr;
  const Local thrown = catching([&] { klass = find_class(name, loader); });
  if (klass != nullptr) return *klass;
  if (thrown.is_null()) fail("NoClassDefFoundError", name);
  if (!is_instance(thrown, "java/lang/ClassNotFoundException")) throw_exception(thrown);
  throw_exception(new_throwable("java/lang/NoClassDefFoundError", std::string(name), thrown));
}

Klass& class_for_type(Symbol type, Klass& user) {
  return is_reference(type) ? load_class(class_in(type), *user.loader) : primitive_class(type[0]);
}

std::vector<Klass*> classes_for_parameters(Symbol method_descriptor, Klass& user) {
  std::vector<Klass*> classes;
  for (const Symbol type : Signature(method_descriptor)) classes.push_back(&class_for_type(type, user));
  return classes;
}

Local define_class(const ClassDefinition& definition) {
  ClassLoaderData& loader = definition.loader;
  Local mirror;
  Klass& klass = create_class(definition, std::string(definition.bytes), mirror);
  if (definition.is_hidden) {
    if (klass.lifetime == Klass::Lifetime::with_loader) loader.new_place(mirror);
  } else if (const Klass& first = loader.record(klass); &first != &klass) {
    fail("LinkageError", "loader ", loader.name_and_id(), " attempted duplicate ", klass.kind_name(),
         " definition for ", klass.name(), ". (", describe_origin_of(first), ")");
  }
  log_loading(klass, definition.source);
  return mirror;
}

}  // namespace jvm
