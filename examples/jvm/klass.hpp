// A loaded class. HotSpot spells it with a K, since `class` is taken. Classes are never unloaded.
#pragma once

#include <atomic>
#include <memory>
#include <minispot/minispot.hpp>

#include "class_file.hpp"

namespace jvm {

using minispot::Local;
using minispot::Ref;

class Klass : public minispot::Class, public ClassFile {
 public:
  // Links the class: lays out its fields, and fills its tables. An array class has an `element`.
  static Klass& link(ClassFile file, Klass* super, std::vector<Klass*> interfaces, Klass* element = nullptr);

  bool is_subtype_of(const Klass& other) const {
    const std::size_t depth = other._ancestors.size() - 1;
    return (depth < _ancestors.size() && _ancestors[depth] == &other) || is_secondary_subtype_of(other);
  }

  Method* declared_method(Symbol name, Symbol descriptor);

  // These search the supertypes too, as chapter 5.4.3 of the specification says, and may return null.
  Method* find_method(Symbol name, Symbol descriptor);
  Field* find_field(Symbol name, Symbol descriptor);

  // The method that a call of an interface's method runs on an instance of this class.
  Method* select(const Method& declared) {
    for (const Implemented& entry : _itable) {
      if (entry.interface != declared.holder) continue;
      if (Method* known = entry.methods[declared.table_index].load(std::memory_order_acquire)) return known;
    }
    return select_slowly(declared);
  }

  // Runs the static initializers, once, as chapter 5.5 says. A collection point.
  void initialize();
  bool is_initialized() const { return _state == State::initialized; }

  Klass* super = nullptr;
  Klass* element = nullptr;
  std::vector<Klass*> interfaces;
  std::vector<Method*> vtable;
  const Primitive* primitive = nullptr;  // For int.class and the like.
  std::uint64_t mirror = 0;              // The java.lang.Class, once something has asked for it.

 private:
  enum class State { linked, being_initialized, initialized, failed };
  struct Implemented {
    Klass* interface;
    std::unique_ptr<std::atomic<Method*>[]> methods;  // Filled as they are called.
  };

  Klass(ClassFile file, const minispot::Layout& layout);
  void build_vtable();
  void implement(Klass& interface);
  bool is_secondary_subtype_of(const Klass& other) const;
  Method* find_in_interfaces(Symbol name, Symbol descriptor);
  Method* select_slowly(const Method& declared);
  bool claim_initialization();
  void run_initializers();
  void initialize_interfaces_with_defaults();

  std::vector<const Klass*> _ancestors;  // From Object down to this class.
  std::vector<Implemented> _itable;      // Every interface, however it is inherited.
  std::atomic<State> _state = State::linked;
  std::int64_t _initializing_thread = 0;
};

inline Klass& klass_of(Ref object) { return *object.class_of<Klass>(); }

}  // namespace jvm
