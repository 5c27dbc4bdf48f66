#include "klass.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "java_classes.hpp"
#include "java_thread.hpp"

namespace jvm {

Klass::Klass(ClassFile file, const minispot::Layout& layout)
    : Class(external_name(file.this_name), layout), ClassFile(std::move(file)) {}

Klass& Klass::link(ClassFile file, Klass* super, std::vector<Klass*> interfaces, Klass* element) {
  minispot::Layout layout = super != nullptr ? super->layout() : minispot::Layout();
  // The first two fields of these are the collector's to clear.
  if (file.this_name == "java/lang/ref/WeakReference") layout = minispot::Layout::ephemeron();
  if (file.this_name == "java/lang/ref/SoftReference") layout = minispot::Layout::soft();
  if (file.fields.size() + layout.words() > minispot::Type::max_record_length)
    fail("ClassFormatError", "Too many fields in ", file.this_name);
  for (Field& field : file.fields) {
    if (field.has(is_static)) continue;
    field.offset = is_reference(field.descriptor) ? layout.add_reference()
                                                  : layout.add_raw(jvm::primitive(field.descriptor[0]).bytes);
  }

  Klass& klass = *new Klass(std::move(file), layout);
  klass.super = super;
  klass.element = element;
  klass.interfaces = std::move(interfaces);
  for (Field& field : klass.fields) field.holder = &klass;
  for (Method& method : klass.methods) method.holder = &klass;
  if (super != nullptr) {
    klass._ancestors = super->_ancestors;
    klass.vtable = super->vtable;
    for (const Implemented& inherited : super->_itable) klass.implement(*inherited.interface);
  }
  klass._ancestors.push_back(&klass);
  for (Klass* interface : klass.interfaces) klass.implement(*interface);
  klass.build_vtable();
  return klass;
}

static Symbol package_of(const Klass& klass) {
  return klass.this_name.substr(0, klass.this_name.rfind('/') + 1);
}

// A method takes the entries of those that it overrides, or else a new one.
void Klass::build_vtable() {
  const std::size_t inherited = vtable.size();
  for (Method& method : methods) {
    method.table_index = has(is_interface) ? &method - methods.data() : vtable.size();
    if (has(is_interface) || method.has(is_static | is_private) || method.name == "<init>") continue;
    for (std::size_t i = 0; i < inherited; i++) {
      const Method& old = *vtable[i];
      if (old.name != method.name || old.descriptor != method.descriptor) continue;
      if (!old.has(is_public | is_protected) && package_of(*old.holder) != package_of(*this)) continue;
      vtable[method.table_index = i] = &method;
    }
    if (method.table_index == vtable.size()) vtable.push_back(&method);
  }
}

void Klass::implement(Klass& interface) {
  if (std::ranges::find(_itable, &interface, &Implemented::interface) != _itable.end()) return;
  _itable.push_back({&interface, std::make_unique<std::atomic<Method*>[]>(interface.methods.size())});
  for (Klass* inherited : interface.interfaces) implement(*inherited);
}

bool Klass::is_secondary_subtype_of(const Klass& other) const {
  if (element != nullptr && other.element != nullptr) return element->is_subtype_of(*other.element);
  if (!other.has(is_interface)) return false;
  for (const Implemented& entry : _itable) {
    if (entry.interface == &other) return true;
  }
  return false;
}

Method* Klass::declared_method(Symbol name, Symbol descriptor) {
  for (Method& method : methods) {
    if (method.name == name && method.descriptor == descriptor) return &method;
  }
  return nullptr;
}

Method* Klass::find_method(Symbol name, Symbol descriptor) {
  if (name == "<init>") return declared_method(name, descriptor);
  for (Klass* klass = this; klass != nullptr; klass = klass->super) {
    if (Method* method = klass->declared_method(name, descriptor)) return method;
  }
  return find_in_interfaces(name, descriptor);
}

// Of the methods that no other interface's overrides, one with a body is best.
Method* Klass::find_in_interfaces(Symbol name, Symbol descriptor) {
  std::vector<Method*> found;
  for (const Implemented& entry : _itable) {
    Method* method = entry.interface->declared_method(name, descriptor);
    if (method != nullptr && !method->has(is_static | is_private)) found.push_back(method);
  }
  Method* best = nullptr;
  for (Method* method : found) {
    const auto overrides = [&](Method* other) {
      return other != method && other->holder->is_subtype_of(*method->holder);
    };
    if (std::ranges::none_of(found, overrides) && (best == nullptr || best->has(is_abstract))) best = method;
  }
  return best;
}

Field* Klass::find_field(Symbol name, Symbol descriptor) {
  for (Field& field : fields) {
    if (field.name == name && field.descriptor == descriptor) return &field;
  }
  for (Klass* interface : interfaces) {
    if (Field* field = interface->find_field(name, descriptor)) return field;
  }
  return super != nullptr ? super->find_field(name, descriptor) : nullptr;
}

Method* Klass::select_slowly(const Method& declared) {
  const auto entry = std::ranges::find(_itable, declared.holder, &Implemented::interface);
  if (entry == _itable.end()) {
    fail("IncompatibleClassChangeError", "Class ", name(), " does not implement the requested interface ",
         declared.holder->name());
  }
  const auto own = std::find_if(vtable.rbegin(), vtable.rend(), [&](const Method* method) {
    return method->name == declared.name && method->descriptor == declared.descriptor;
  });
  Method* selected = own != vtable.rend() ? *own : find_in_interfaces(declared.name, declared.descriptor);
  entry->methods[declared.table_index].store(selected, std::memory_order_release);
  return selected;
}

static std::mutex initialization_lock;
static std::condition_variable& initialization_over =
    *new std::condition_variable;  // Daemons may wait on it at exit.

// False if there is nothing to do: the class is ready, or this very thread is at work on it.
bool Klass::claim_initialization() {
  const std::int64_t self = minispot::current_thread_id();
  const minispot::BlockingScope blocking;
  std::unique_lock guard(initialization_lock);
  initialization_over.wait(
      guard, [&] { return _state != State::being_initialized || _initializing_thread == self; });
  if (_state == State::failed) fail("NoClassDefFoundError", "Could not initialize class ", name());
  if (_state != State::linked) return false;
  _state = State::being_initialized;
  _initializing_thread = self;
  return true;
}

void Klass::initialize() {
  if (is_initialized() || !claim_initialization()) return;
  const auto finish = [&](State state) {
    const std::lock_guard guard(initialization_lock);
    _state = state;
    initialization_over.notify_all();
  };
  try {
    run_initializers();
  } catch (...) {
    finish(State::failed);
    throw;
  }
  finish(State::initialized);
}

void Klass::run_initializers() {
  for (Field& field : fields) {
    if (field.initial_value == 0) continue;
    const Constant& value = constants[field.initial_value];
    field.static_value = value.tag == Constant::string ? *intern(to_utf16(value.text)) : value.value;
  }
  if (super != nullptr && !has(is_interface)) {
    super->initialize();
    initialize_interfaces_with_defaults();
  }
  Method* initializer = declared_method("<clinit>", "()V");
  if (initializer == nullptr) return;
  JavaThread& thread = JavaThread::current();
  try {
    thread.call(*initializer, {});
  } catch (const PendingException&) {
    if (klass_of(thread.exception).is_subtype_of(load_class("java/lang/Error"))) throw;
    thread.exception =
        new_throwable(load_class("java/lang/ExceptionInInitializerError"), "", thread.exception);
    throw;
  }
}

void Klass::initialize_interfaces_with_defaults() {
  for (Klass* interface : interfaces) {
    interface->initialize_interfaces_with_defaults();
    const auto has_body = [](const Method& method) { return !method.has(is_abstract | is_static); };
    if (std::ranges::any_of(interface->methods, has_body)) interface->initialize();
  }
}

}  // namespace jvm
