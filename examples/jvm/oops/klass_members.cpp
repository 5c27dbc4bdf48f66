// Finding a class's members, and selecting the method that a call runs. Sections 5.4.3 to 5.4.6 of the JVM
// specification have the rules.

#include <algorithm>

#include "classfile/loader_constraints.hpp"
#include "oops/klass.hpp"

namespace jvm {

template <typename Member>
static Member* find_among(std::vector<Member>& members, Symbol name, Symbol descriptor) {
  for (Member& member : members) {
    if (member.name == name && (descriptor.empty() || member.descriptor == descriptor)) return &member;
  }
  return nullptr;
}

Field* Klass::declared_field(Symbol name, Symbol descriptor) { return find_among(fields, name, descriptor); }
Method* Klass::declared_method(Symbol name, Symbol descriptor) {
  return find_among(methods, name, descriptor);
}

Field* Klass::find_field(Symbol name, Symbol descriptor) {
  if (Field* field = declared_field(name, descriptor)) return field;
  for (Klass* interface : interfaces) {
    if (Field* field = interface->find_field(name, descriptor)) return field;
  }
  return super != nullptr ? super->find_field(name, descriptor) : nullptr;
}

// Those that no other of the interfaces overrides, with the default methods first.
std::vector<Method*> Klass::most_specific_interface_methods(Symbol name, Symbol descriptor) {
  std::vector<Method*> all, best;
  for (const ItableEntry& entry : _itable) {
    Method* const method = entry.interface->declared_method(name, descriptor);
    if (method != nullptr && method->is_virtual()) all.push_back(method);
  }
  for (Method* method : all) {
    const auto overrides = [&](Method* other) {
      return other != method && other->holder->is_subtype_of(*method->holder);
    };
    if (std::ranges::none_of(all, overrides))
      best.insert(method->has(is_abstract) ? best.end() : best.begin(), method);
  }
  return best;
}

Method* Klass::find_method(Symbol name, Symbol descriptor) {
  for (Klass* owner = this; owner != nullptr; owner = owner->super) {
    Method* const method = owner->declared_method(name, descriptor);
    const bool must_be_public = owner != this && has(is_interface);
    if (method != nullptr && (!must_be_public || method->has(is_public))) return method;
  }
  const std::vector<Method*> inherited = most_specific_interface_methods(name, descriptor);
  return inherited.empty() ? nullptr : inherited[0];
}

// ---- The vtable ----

// The method of a superclass, at this index of the vtable, that `method` overrides. If the nearest one is
// private to another package, one further up may still be overridden, though not by a class from before
// Java 7.
const Method* Klass::overridden_at(size_t index, const Method& method) const {
  if (super->vtable[index]->name != method.name || super->vtable[index]->descriptor != method.descriptor)
    return nullptr;
  for (const Klass* owner = super; owner != nullptr && index < owner->vtable.size(); owner = owner->super) {
    const Method* const old = owner->vtable[index];
    if (old->has(is_public | is_protected) || shares_package_with(*old->holder)) return old;
    if (major_version < 51) break;
  }
  return nullptr;
}

// A method that is private to its package always gets an index of its own too. A class in another package may
// then override what it has overridden, and leave the method itself alone.
void Klass::build_vtable() {
  const size_t inherited = vtable.size();
  for (Method& method : methods) {
    if (!method.is_virtual()) continue;
    std::optional<size_t> own_index;
    for (size_t index = 0; index < inherited; index++) {
      const Method* const old = overridden_at(index, method);
      if (old == nullptr) continue;
      if (old->has(is_final)) {
        fail("IncompatibleClassChangeError", "class ", name(), " overrides final method ",
             old->holder->name(), ".", old->name, old->descriptor);
      }
      if (has(is_interface)) continue;
      __atomic_store_n(&vtable[index]->is_overridden, true, __ATOMIC_SEQ_CST);
      vtable[index] = &method;
      if (method.has(is_public | is_protected)) own_index = index;
    }
    if (has(is_interface)) continue;
    method.table_index = own_index.value_or(vtable.size());
    if (!own_index) vtable.push_back(&method);
  }
}

// ---- Selection ----

Method& Klass::select(Method& method) {
  if (!method.is_virtual()) return method;
  return method.holder->has(is_interface) ? select_interface_method(method) : *vtable[method.table_index];
}

// Among this class and its superclasses.
Method* Klass::find_implementation(const Method& method) {
  for (Klass* owner = this; owner != nullptr; owner = owner->super) {
    Method* const found = owner->declared_method(method.name, method.descriptor);
    if (found != nullptr && found->is_virtual()) return found;
  }
  return nullptr;
}

// If no interface has a body for it, the result is abstract, and calling it is the error.
Method& Klass::select_default_method(const Method& method) {
  const std::vector<Method*> best = most_specific_interface_methods(method.name, method.descriptor);
  if (best.empty()) fail("AbstractMethodError", describe(method));
  if (best.size() > 1 && !best[1]->has(is_abstract)) {
    fail("IncompatibleClassChangeError", "Conflicting default methods: ", best[1]->holder->this_name, ".",
         method.name, " ", best[0]->holder->this_name, ".", method.name);
  }
  return *best[0];
}

Method& Klass::select_special(const Method& method) {
  Method* const found = find_method(method.name, method.descriptor);
  const bool is_from_superinterface =
      found == nullptr || (found->holder != this && found->holder->has(is_interface));
  if (is_from_superinterface) return select_default_method(method);
  if (found->has(is_static))
    fail("IncompatibleClassChangeError", "Expected instance not static method ", describe(*found));
  return *found;
}

Method& Klass::fill_itable(Method& method) {
  const auto entry = std::ranges::find(_itable, method.holder, &ItableEntry::interface);
  if (entry == _itable.end()) {
    fail("IncompatibleClassChangeError", "Class ", name(), " does not implement the requested interface ",
         method.holder->name());
  }
  Method* const implemented = find_implementation(method);
  Method& chosen = implemented != nullptr ? *implemented : select_default_method(method);
  if (!chosen.has(is_public)) fail("IllegalAccessError", describe(chosen));
  __atomic_store_n(&entry->methods[method.table_index], &chosen, __ATOMIC_RELAXED);
  return chosen;
}

// A call that was linked to a supertype's method may end up in a method of another loader.
void Klass::constrain_overrides() {
  if (has(is_interface) || super == nullptr) return;
  for (size_t index = 0; index < super->vtable.size(); index++) {
    if (vtable[index]->holder == this) constrain_override(*this, *vtable[index], *super->vtable[index]);
  }
  for (const ItableEntry& entry : _itable) {
    for (const Method& method : entry.interface->methods) {
      if (!method.is_virtual() || !names_constrainable_class(method.descriptor)) continue;
      if (const Method* implemented = find_implementation(method)) {
        constrain_override(*this, *implemented, method);
      } else {
        constrain_override(*this, *most_specific_interface_methods(method.name, method.descriptor)[0],
                           method);
      }
    }
  }
}

std::string describe(const Method& method) {
  return concat("'", external_type(Signature(method.descriptor).result()), " ",
                external_method(method.holder->this_name, method.name, method.descriptor), "'");
}

}  // namespace jvm
