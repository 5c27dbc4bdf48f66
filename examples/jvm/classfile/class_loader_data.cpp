#include "classfile/class_loader_data.hpp"

#include "classfile/java_classes.hpp"
#include "classfile/loader_constraints.hpp"

namespace jvm {

static Place boot_unnamed_module;

ClassLoaderData& boot_loader() {
  static auto& data = *new ClassLoaderData{ClassLoaderData::Kind::boot};
  return data;
}

ModuleEntry& java_base() {
  static auto& entry = *new ModuleEntry{"java.base", "", "jrt:/java.base", new_permanent_place()};
  return entry;
}

static ClassLoaderData::Kind kind_of_loader(Ref loader) {
  using enum ClassLoaderData::Kind;
  if (is_instance(loader, "jdk/internal/loader/ClassLoaders$PlatformClassLoader")) return platform;
  if (is_instance(loader, "jdk/internal/loader/ClassLoaders$AppClassLoader")) return application;
  return is_instance(loader, "jdk/internal/reflect/DelegatingClassLoader") ? reflection : other;
}

ClassLoaderData& ClassLoaderData::of(Ref loader) {
  static constinit const JavaField<ClassLoaderData*> data{"java/lang/ClassLoader", "vm_loader_data"};
  if (loader.is_null()) return boot_loader();
  if (ClassLoaderData* known = data.get(loader)) return *known;
  auto* const made = new ClassLoaderData{kind_of_loader(loader)};
  made->weak_object = minispot::Weak(loader, [made] { delete made; });
  if (data.in(loader).compare_and_exchange<ClassLoaderData*>(nullptr, made) != nullptr) delete made;
  return *data.get(loader);
}

Place ClassLoaderData::new_place(const Ref& value) {
  static constinit const JavaField<> held{"java/lang/ClassLoader", "vm_places"};
  if (is_boot()) return new_permanent_place(value);
  return places.add(value, [&](Ref array) { held.set(object(), array); });
}

std::string ClassLoaderData::name_and_id() const {
  static constinit const JavaField<> text{"java/lang/ClassLoader", "nameAndId"};
  return is_boot() ? "'bootstrap'" : utf8_of(text.get(object()));
}

Klass* ClassLoaderData::find_loaded(Symbol name) {
  const std::lock_guard locked(lock);
  const auto found = classes.find(name);
  return found != classes.end() ? found->second : nullptr;
}

Klass& ClassLoaderData::record(Klass& klass) {
  if (Klass* known = find_loaded(klass.this_name)) return *known;
  if (klass.lifetime != Klass::Lifetime::permanent) new_place(klass.mirror);

  const std::lock_guard constrained(constraints_lock);
  if (Klass* known = find_loaded(klass.this_name)) return *known;
  apply_loader_constraint(*this, klass);
  const std::lock_guard locked(lock);
  classes.emplace(klass.this_name, &klass);
  return klass;
}

// Until the module system is up, the boot loader loads from java.base alone.
ModuleEntry* ClassLoaderData::module_of_package(Symbol package) {
  ModuleEntry* const base = &java_base();
  const std::lock_guard locked(lock);
  if (is_boot() && packages.empty()) return base;
  const auto found = packages.find(package);
  return found != packages.end() ? found->second : nullptr;
}

void define_module(const Ref& module, const Ref& version, const Ref& location, const Ref& packages) {
  static constinit const JavaField<> module_name{"java/lang/Module", "name"};
  static constinit const JavaField<> module_loader{"java/lang/Module", "loader"};

  const std::string name = utf8_of(module_name.get(module));
  ClassLoaderData& loader = ClassLoaderData::of(module_loader.get(module));
  const bool is_base = loader.is_boot() && name == java_base().name;
  const Place place = is_base ? java_base().object : loader.new_place();
  place.store<Ref>(module);
  if (is_base) java_lang_Class::set_module_of_early_classes(module);

  const std::lock_guard locked(loader.lock);
  ModuleEntry& entry = is_base ? java_base() : loader.modules.emplace_front(ModuleEntry{name, "", "", place});
  if (!version.is_null()) entry.version = utf8_of(version);
  if (!location.is_null()) entry.location = utf8_of(location);
  for (int32_t i = 0; !packages.is_null() && i < array_length(packages); i++) {
    const std::string package = utf8_of(packages.load(i));
    const auto [known, is_new] = loader.packages.emplace(internal_name(package), &entry);
    if (is_new) continue;
    fail("IllegalStateException", "Package ", package, " for module ", name,
         " is already in another module, ", known->second->name, ", defined to the class loader");
  }
}

void set_boot_unnamed_module(const Ref& module) { boot_unnamed_module = new_permanent_place(module); }

Ref module_object_of(const Klass& klass) {
  static constinit const JavaField<> unnamed_module{"java/lang/ClassLoader", "unnamedModule"};
  if (klass.module != nullptr) return klass.module->object.load<Ref>();
  return klass.loader->is_boot() ? boot_unnamed_module.load<Ref>()
                                 : unnamed_module.get(klass.loader->object());
}

std::string describe_module_of(const Klass& klass) {
  const ModuleEntry* const module = klass.module;
  if (module == nullptr) return "unnamed module of loader " + klass.loader->name_and_id();
  const bool shows_version = !module->version.empty() && !module->location.starts_with("jrt:/");
  return concat("module ", module->name, shows_version ? "@" + module->version : "", " of loader ",
                klass.loader->name_and_id());
}

std::string describe_modules_of(const Klass& first, const Klass& second) {
  if (first.module == second.module && first.loader == second.loader)
    return concat(first.name(), " and ", second.name(), " are in ", describe_module_of(first));
  return concat(first.name(), " is in ", describe_module_of(first), "; ", second.name(), " is in ",
                describe_module_of(second));
}

std::string describe_origin_of(const Klass& klass) {
  static constinit const JavaField<> parent{"java/lang/ClassLoader", "parent"};
  std::string text = concat(klass.name(), " is in ", describe_module_of(klass));
  if (klass.loader->is_permanent()) return text;
  return concat(text, ", parent loader ",
                ClassLoaderData::of(parent.get(klass.loader->object())).name_and_id());
}

}  // namespace jvm
