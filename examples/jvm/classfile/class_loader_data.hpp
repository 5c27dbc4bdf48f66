// What the VM knows of each class loader: its classes, and the modules that its packages belong to.
//
// The loader's Java object keeps alive every class that it knows by name, and each class keeps its own loader
// alive. So they die together, and the ClassLoaderData is then deleted.
// Whoever uses one must hold its loader.
//
// Which module may read which, and what each exports, stays with the java.lang.Module objects.
#pragma once

#include <forward_list>
#include <map>
#include <mutex>
#include <unordered_map>

#include "oops/klass.hpp"

namespace jvm {

struct LoaderConstraint;

struct ModuleEntry {
  std::string name, version, location;
  Place object;
};

// Any thread may use it. The lock is never held across a collection point.
struct ClassLoaderData {
  enum class Kind {
    boot,
    platform,     // It loads the rest of the JDK.
    application,  // It loads the class path. These first three live as long as the VM.
    reflection,   // Before JDK 22 it holds one class that reflection has generated, which may use anything.
    other
  };

  // Null stands for the boot loader. No collection point.
  static ClassLoaderData& of(Ref loader);

  bool is_boot() const { return kind == Kind::boot; }
  bool is_permanent() const { return kind <= Kind::application; }
  Ref object() const { return weak_object.get(); }
  std::string name_and_id() const;  // As in "'app'".

  // A place that lasts as long as the loader. A collection point.
  Place new_place(const Ref& value = {});

  Klass* find_loaded(Symbol name);

  // Returns the class that has the name from now on, which is another if that came first. The caller must
  // hold the class's mirror. A collection point.
  // Throws LinkageError if a loader constraint forbids the class.
  Klass& record(Klass& klass);

  ModuleEntry* module_of_package(Symbol package);

  const Kind kind;
  minispot::Weak weak_object{};
  PlacePool places{};
  std::mutex lock{};
  std::unordered_map<Symbol, Klass*> classes{};  // Those that it has defined, or has got from another loader.
  std::forward_list<ModuleEntry> modules{};
  std::map<std::string, ModuleEntry*, std::less<>> packages{};
  std::map<std::string, std::shared_ptr<LoaderConstraint>, std::less<>> constraints{};  // By a class's name.
};

ClassLoaderData& boot_loader();

// The module java.base has classes long before it has a java.lang.Module.
ModuleEntry& java_base();

// These are what java.lang.Module and the boot loader tell the VM.
void define_module(const Ref& module, const Ref& version, const Ref& location, const Ref& packages);
void set_boot_unnamed_module(const Ref& module);

Ref module_object_of(const Klass& klass);

// As in "module java.base of loader 'bootstrap'".
std::string describe_module_of(const Klass& klass);

// As in "A and B are in unnamed module of loader 'app'".
std::string describe_modules_of(const Klass& first, const Klass& second);

// As in "A is in unnamed module of loader 'app', parent loader 'platform'".
std::string describe_origin_of(const Klass& klass);

}  // namespace jvm
