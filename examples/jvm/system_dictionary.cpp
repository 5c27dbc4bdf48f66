#include "system_dictionary.hpp"

#include <cstdio>
#include <unordered_map>

namespace jvm {

std::recursive_mutex dictionary_lock;

namespace {

struct SystemDictionary {
  std::vector<ClassPathEntry> class_path;
  bool log_loading = false;
  std::unordered_map<Symbol, Klass*> classes;  // Null while a class waits for its supertypes.
  std::vector<std::uint64_t*> roots;
};
SystemDictionary& dictionary = *new SystemDictionary;  // Never destroyed, since daemons outlive main.

Klass& add(Klass& klass, Symbol key) {
  dictionary.classes[key] = &klass;
  dictionary.roots.push_back(&klass.mirror);
  for (Field& field : klass.fields) {
    if (field.has(Access::is_static) && is_reference(field.descriptor))
      dictionary.roots.push_back(&field.static_value);
  }
  return klass;
}

ClassFile without_members(Symbol name) {
  ClassFile file;
  file.this_name = name;
  file.flags = Access::is_public | Access::is_final | Access::is_abstract;
  return file;
}

Klass* find_array_class(Symbol name) {
  if (!is_field_descriptor(name)) return nullptr;
  const Symbol type = name.substr(1);
  Klass* element = is_reference(type) ? find_class(class_in(type)) : &primitive_class(type[0]);
  if (element == nullptr) return nullptr;
  Klass& array =
      Klass::link(without_members(new_symbol(std::string(name))), &load_class("java/lang/Object"),
                  {&load_class("java/lang/Cloneable"), &load_class("java/io/Serializable")}, element);
  if (element->primitive != nullptr) array.claim_tag(array_tag(*element->primitive));
  return &add(array, array.this_name);
}

Klass* read_class(Symbol name) try {
  for (const ClassPathEntry& entry : dictionary.class_path) {
    std::optional<std::string> bytes = entry.read(concat(name, ".class"));
    if (!bytes) continue;
    ClassFile file = parse_class_file(new_symbol(std::move(*bytes)), name);
    if (file.this_name != name) fail("NoClassDefFoundError", name, " (wrong name: ", file.this_name, ")");
    Klass& klass = define_class(std::move(file));
    if (dictionary.log_loading)
      std::printf("[class,load] %s source: %s\n", klass.name().c_str(), entry.path().c_str()),
          std::fflush(stdout);
    return &klass;
  }
  return nullptr;
} catch (const minispot::StackOverflowError&) {
  throw;
} catch (const std::runtime_error& damaged) {
  fail("ClassFormatError", std::string(damaged.what()));
}

}  // namespace

void set_class_path(std::vector<ClassPathEntry> entries, bool log_loading) {
  dictionary.class_path = std::move(entries);
  dictionary.log_loading = log_loading;
}

Klass* find_class(Symbol name) {
  const std::lock_guard guard(dictionary_lock);
  if (const auto known = dictionary.classes.find(name); known != dictionary.classes.end()) {
    if (known->second == nullptr) fail("ClassCircularityError", name);
    return known->second;
  }
  minispot::check_stack();
  return name.starts_with('[') ? find_array_class(name) : read_class(name);
}

Klass& load_class(Symbol name) {
  Klass* klass = find_class(name);
  if (klass == nullptr) fail("NoClassDefFoundError", name);
  return *klass;
}

Klass& define_class(ClassFile file) {
  const std::lock_guard guard(dictionary_lock);
  const Symbol name = file.this_name;
  dictionary.classes[name] = nullptr;
  try {
    Klass* super = file.super_name.empty() ? nullptr : &load_class(file.super_name);
    if (super != nullptr && super->has(Access::is_interface | Access::is_final)) {
      fail("IncompatibleClassChangeError", "class ", external_name(name), " cannot inherit from ",
           super->name());
    }
    std::vector<Klass*> interfaces;
    for (const Symbol interface : file.interface_names) {
      if (interfaces.emplace_back(&load_class(interface))->has(Access::is_interface)) continue;
      fail("IncompatibleClassChangeError", "class ", external_name(name), " can not implement ",
           external_name(interface), ", because it is not an interface");
    }
    return add(Klass::link(std::move(file), super, std::move(interfaces)), name);
  } catch (...) {
    dictionary.classes.erase(name);
    throw;
  }
}

Klass& array_of(Klass& element) {
  return load_class(element.primitive != nullptr ? std::string{'[', element.primitive->letter}
                                                 : concat("[", descriptor_of(element.this_name)));
}

Klass& primitive_class(char letter) {
  const std::lock_guard guard(dictionary_lock);
  const std::string key{';', letter};  // No class can have this name.
  if (dictionary.classes.contains(key)) return *dictionary.classes[key];
  Klass& klass = Klass::link(without_members(primitive(letter).name), nullptr, {});
  klass.primitive = &primitive(letter);
  return add(klass, new_symbol(key));
}

void classes_do(minispot::RootVisitor& visitor) {
  for (std::uint64_t* root : dictionary.roots) visitor.visit(*root);
}

}  // namespace jvm
