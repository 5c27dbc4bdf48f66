#include "oops/constant_pool.hpp"

#include <algorithm>

#include "classfile/java_classes.hpp"
#include "classfile/system_dictionary.hpp"
#include "interpreter/link_resolver.hpp"
#include "prims/method_handles.hpp"
#include "runtime/exceptions.hpp"

namespace jvm {

const Slot* catch_linkage_error(Klass& pool, const std::function<void()>& look_up) {
  const Local thrown = catching(look_up);
  if (thrown.is_null()) return nullptr;
  if (!is_instance(thrown, "java/lang/LinkageError")) throw_exception(thrown);
  return pool.new_place(thrown).address<Slot>();
}

void throw_linkage_error(const Slot* error, bool is_first_time) {
  const Local first = from_slot<Ref>(*error);
  if (is_first_time || !klass_of(first).loader->is_boot()) throw_exception(first);
  throw_exception(new_throwable(klass_of(first).this_name, java_lang_Throwable::message(first).value_or(""),
                                Local(java_lang_Throwable::cause(first))));
}

// Like `remembered`, but a failure is remembered too: as the address of the error's place, plus one.
template <typename T, typename LookUp>
static T& remembered_or_failed(Klass& pool, Constant& entry, const LookUp& look_up) {
  const Slot* own_error = nullptr;
  char& outcome = remembered<char>(entry, [&]() -> char& {
    T* found = nullptr;
    own_error = catch_linkage_error(pool, [&] { found = &look_up(); });
    return *from_slot<char*>(own_error != nullptr ? to_slot(own_error) + 1 : to_slot(found));
  });
  const Slot address = to_slot(&outcome);
  if (address % 2 == 0) return *from_slot<T*>(address);
  const auto* const error = from_slot<const Slot*>(address - 1);
  throw_linkage_error(error, error == own_error);
}

Klass& resolve_class(Klass& pool, size_t index) {
  if (index == pool.this_index) return pool;  // No loader can find a hidden class by its name.
  Constant& entry = pool.constants[index];
  return remembered_or_failed<Klass>(pool, entry, [&]() -> Klass& {
    Klass& klass = load_class(entry.text, *pool.loader);
    check_class_access(pool, klass.innermost_element());
    return klass;
  });
}

// No loader can have another class of java.lang than the boot loader's, so none need be asked.
Klass& resolve_caught_class(Klass& pool, size_t index) {
  Constant& entry = pool.constants[index];
  if (std::atomic_ref(entry.resolved).load() == nullptr && package_of(entry.text) == "java/lang") {
    Klass* const known = boot_loader().find_loaded(entry.text);
    if (known != nullptr && known->has(Access::is_public))
      remembered<Klass>(entry, [&]() -> Klass& { return *known; });
  }
  return resolve_class(pool, index);
}

static Local make_constant(Klass& pool, const Constant& entry) {
  switch (entry.tag) {
    case Constant::string: return intern_string(to_utf16(entry.text));
    case Constant::method_type: return find_method_type(entry.descriptor, pool);
    case Constant::method_handle: return link_method_handle_constant(pool, entry);
    default: return link_dynamic_constant(pool, entry);
  }
}

Place resolve_object(Klass& pool, size_t index) {
  Constant& entry = pool.constants[index];
  if (entry.tag == Constant::klass) return {{}, reinterpret_cast<size_t>(&resolve_class(pool, index).mirror)};
  const auto make = [&]() -> Slot& { return *pool.new_place(make_constant(pool, entry)).address<Slot>(); };
  return {{}, reinterpret_cast<size_t>(&remembered_or_failed<Slot>(pool, entry, make))};
}

Slot resolve_constant(Klass& pool, size_t index) {
  const Constant& entry = pool.constants[index];
  if (entry.tag >= Constant::integer && entry.tag <= Constant::float64) return entry.value;
  const Ref object = resolve_object(pool, index).load<Ref>();
  return entry.tag == Constant::dynamic && !is_reference(entry.descriptor) ? unbox(object)->bits
                                                                           : object.bits();
}

Local resolve_boxed_constant(Klass& pool, size_t index) {
  const Constant& entry = pool.constants[index];
  if (entry.tag > Constant::float64) return resolve_object(pool, index).load<Ref>();
  return box({"IFJD"[entry.tag - Constant::integer], entry.value});
}

// A class whose host cannot be loaded, or does not name it in turn, is a nest of its own.
Klass& nest_host_of(Klass& klass) {
  if (Klass* known = klass.nest_host) return *known;
  Klass* host = &klass;
  const auto find_host = [&] {
    Klass& named = resolve_class(klass, klass.nest_host_index);
    const auto is_it = [&](size_t index) { return named.constants[index].text == klass.this_name; };
    if (named.shares_package_with(klass) && std::ranges::any_of(named.nest_members, is_it)) host = &named;
  };
  if (klass.nest_host_index != 0) {
    const Local thrown = catching(find_host);
    if (is_instance(thrown, "java/lang/VirtualMachineError")) throw_exception(thrown);
  }
  klass.nest_host = host;
  return *host;
}

}  // namespace jvm
