// A loaded class, interface, array class or primitive type. HotSpot spells it with a K.
//
// A class goes through three steps, each at most once: it is *created* from its class file, *linked*, which
// verifies it, and *initialized*. None of its code runs, and it has no instance, before it is linked.
// classfile/class_unloading.hpp says how long a Klass lasts.
#pragma once

#include <atomic>

#include "oops/oop.hpp"

namespace jvm {

class JavaThread;
struct ClassLoaderData;
struct ModuleEntry;
namespace compiler {
struct Offsets;
}

class Klass : public minispot::Class, public ClassFile {
 public:
  enum class Lifetime {
    permanent,    // A class of the boot loader.
    with_loader,  // Its loader keeps it alive.
    own           // A hidden class that dies as soon as nothing uses it.
  };

  struct Parts {
    std::string name;                           // What Class.getName returns.
    std::unique_ptr<const std::string> text{};  // What the symbols of `file` point into.
    ClassFile file{};
    ClassLoaderData& loader;
    ModuleEntry* module = nullptr;
    Lifetime lifetime = Lifetime::permanent;
    Klass* super = nullptr;
    std::vector<Klass*> interfaces{};
  };

  // Places the fields and builds the tables of methods. `mirror` gets the new class's mirror, which is all
  // that keeps it alive so far. A collection point. Throws IncompatibleClassChangeError.
  static Klass& create(Parts parts, Local& mirror);
  static Klass& make_primitive(const Primitive& type);
  ~Klass();

  bool is_array() const { return element != nullptr; }
  bool is_instance_class() const { return element == nullptr && primitive == nullptr; }
  Klass& innermost_element() { return is_array() ? element->innermost_element() : *this; }
  Symbol package() const { return package_of(this_name); }
  bool shares_package_with(const Klass& other) const {
    return loader == other.loader && package() == other.package();
  }
  std::string type_descriptor() const;
  const char* kind_name() const;  // "class", "abstract class" or "interface".
  int java_modifiers() const;     // As Class.getModifiers has them.
  const InnerClass* own_inner_class_entry() const;
  size_t file_size() const { return _text != nullptr ? _text->size() : 0; }

  bool is_subclass_of(const Klass& other) const {
    return other._depth <= _depth && _superclasses[other._depth] == &other;
  }
  bool is_subtype_of(const Klass& other) const {
    return is_subclass_of(other) || (other._has_other_subtypes && is_other_subtype_of(other));
  }

  // The class of arrays of this. A collection point.
  Klass& array_class();

  // For a length below large_array_length. new_array takes any.
  minispot::Type array_type(size_t length) const {
    const uint8_t tag = instance().tag();
    return tag == tag_of_references ? array(length) : minispot::Type::byte_array(tag, length << (tag & 3));
  }

  // A place that lasts as long as the class. A collection point.
  Place new_place(const Ref& value = {});

  // ---- klass_members.cpp. None of these is a collection point. ----

  // An empty descriptor matches any. Each returns null if there is none.
  Field* declared_field(Symbol name, Symbol descriptor = {});
  Method* declared_method(Symbol name, Symbol descriptor = {});
  Field* find_field(Symbol name, Symbol descriptor = {});  // These two also look at what it inherits.
  Method* find_method(Symbol name, Symbol descriptor = {});

  // The method that runs when `method` is called on an instance of this class.
  Method& select(Method& method);
  Method& select_interface_method(Method& method) {
    for (const ItableEntry& entry : _itable) {
      if (entry.interface != method.holder) continue;
      Method* const known = __atomic_load_n(&entry.methods[method.table_index], __ATOMIC_RELAXED);
      if (known != nullptr) return *known;
    }
    return fill_itable(method);
  }

  // What a call such as super.method() runs, if it starts looking in this class.
  Method& select_special(const Method& method);

  // ---- klass_initialization.cpp. All but is_initialized are collection points. ----

  // Verifies the class and its supertypes. Throws LinkageError, and does so again at each later try.
  void link() {
    if (_state.load(std::memory_order_acquire) == State::created) link_slowly();
  }

  // Links the class and runs its static initializers, once, while other threads wait.
  void initialize() {
    if (!is_initialized()) initialize_slowly();
  }
  bool is_initialized() const { return _state.load(std::memory_order_acquire) == State::initialized; }

  // An instance that no constructor has run on.
  Local new_instance();

  ClassLoaderData* const loader;
  ModuleEntry* const module;  // Null in an unnamed module.
  const Lifetime lifetime;
  const bool can_be_unloaded;  // False also for a class whose loader never dies.
  Ref mirror;                  // Its java.lang.Class, which is pinned.
  Klass* const super;
  const std::vector<Klass*> interfaces;
  Klass* element = nullptr;  // Of an array.
  const Primitive* primitive = nullptr;
  std::vector<Method*> vtable;  // A virtual call finds its method here, by the method's table_index.
  std::atomic<Klass*> nest_host = nullptr;
  bool has_finalizer = false;

 private:
  friend compiler::Offsets;

  enum class State { created, linked, being_initialized, initialized, failed };

  // The same as a vtable for one interface. Each of its entries is filled by the first call that needs it.
  struct ItableEntry {
    Klass* interface;
    std::unique_ptr<Method*[]> methods;
  };

  Klass(Parts parts, minispot::Layout layout, uint8_t tag);
  static Klass& give_mirror(std::unique_ptr<Klass> made, Local& mirror);
  void place_static_fields();
  bool is_other_subtype_of(const Klass& other) const;

  void build_vtable();
  const Method* overridden_at(size_t index, const Method& method) const;
  std::vector<Method*> most_specific_interface_methods(Symbol name, Symbol descriptor);
  Method* find_implementation(const Method& method);
  Method& select_default_method(const Method& method);
  Method& fill_itable(Method& method);
  void constrain_overrides();

  void link_slowly();
  void initialize_slowly();
  bool claim_initialization();
  void initialize_interfaces_with_defaults();
  void run_initializers();

  const std::unique_ptr<const std::string> _text;
  size_t _depth = 0;
  std::vector<const Klass*> _superclasses;  // From Object down to this class, which is at `_depth`.
  bool _has_other_subtypes = false;         // An interface or an array has subtypes that are no subclasses.
  std::vector<ItableEntry> _itable;         // It has every interface, direct or not.
  std::atomic<Klass*> _array_class = nullptr;
  PlacePool _places;
  std::atomic<State> _state = State::created;
  const JavaThread* _initializer = nullptr;
  Place _failure{};  // What went wrong in the initializer.
};

inline Klass& klass_of(Ref object) { return *object.class_of<Klass>(); }

// As in "'void Foo.bar(int)'".
std::string describe(const Method& method);

}  // namespace jvm
