// Linking a class, and running its static initializers once. Sections 5.4 and 5.5 of the JVM specification
// have the procedure.

#include <algorithm>
#include <condition_variable>
#include <minispot/threads.hpp>

#include "classfile/java_classes.hpp"
#include "classfile/verifier.hpp"
#include "oops/constant_pool.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {

// One lock serves all classes, since it is held only to change a state.
static std::mutex initialization_lock;
static auto& initialization_ended = *new std::condition_variable;

// Threads that race may each do the work, which changes nothing that the other could see.
void Klass::link_slowly() {
  minispot::check_stack();
  if (super != nullptr) super->link();
  for (Klass* interface : interfaces) interface->link();
  verify_class(*this);
  if (!is_trusted) constrain_overrides();
  State expected = State::created;
  _state.compare_exchange_strong(expected, State::linked);
}

// False if the class is initialized, or if the calling thread is at it already.
bool Klass::claim_initialization() {
  const JavaThread* const self = &JavaThread::current();
  for (;;) {
    {
      const std::lock_guard locked(initialization_lock);
      if (_state == State::initialized || _initializer == self) return false;
      if (_state == State::failed) break;
      if (_state == State::linked) {
        _state = State::being_initialized;
        _initializer = self;
        return true;
      }
    }
    const minispot::BlockingScope blocked;
    std::unique_lock locked(initialization_lock);
    initialization_ended.wait(locked, [&] { return _state != State::being_initialized; });
  }
  const Local cause = _failure.offset != 0 ? _failure.load<Ref>() : Ref();
  throw_exception(
      new_throwable("java/lang/NoClassDefFoundError", "Could not initialize class " + name(), cause));
}

void Klass::initialize_interfaces_with_defaults() {
  for (Klass* interface : interfaces) {
    interface->initialize_interfaces_with_defaults();
    const auto is_default = [](const Method& method) { return !method.has(is_abstract | is_static); };
    if (std::ranges::any_of(interface->methods, is_default)) interface->initialize();
  }
}

void Klass::run_initializers() {
  for (const Field& field : fields) {
    if (field.initial_value == 0) continue;
    const Slot value = resolve_constant(*this, field.initial_value);
    place_of(field).store_as(field.descriptor[0], value);
  }
  if (!has(is_interface)) {
    if (super != nullptr) super->initialize();
    initialize_interfaces_with_defaults();
  }
  if (Method* initializer = declared_method("<clinit>", "()V")) call<void>(*initializer);
}

// Later uses of the class get an account of the failure. The exception itself might keep much alive.
static Local summary_of_failure(const Local& thrown) {
  const std::optional<std::string> message = java_lang_Throwable::message(thrown);
  Local summary = new_throwable("java/lang/ExceptionInInitializerError",
                                concat("Exception ", klass_of(thrown).name(), message ? ": " + *message : "",
                                       " [in thread \"", JavaThread::current().name(), "\"]"));
  java_lang_Throwable::copy_stack_trace(thrown, summary);
  return summary;
}

void Klass::initialize_slowly() {
  minispot::check_stack();
  link();
  if (!claim_initialization()) return;
  const Local thrown = catching([&] { run_initializers(); });
  if (!thrown.is_null()) catching([&] { _failure = new_place(summary_of_failure(thrown)); });
  {
    const std::lock_guard locked(initialization_lock);
    _state = thrown.is_null() ? State::initialized : State::failed;
    _initializer = nullptr;
    initialization_ended.notify_all();
  }
  if (thrown.is_null()) return;
  if (is_instance(thrown, "java/lang/Error")) throw_exception(thrown);
  throw_exception(
      construct(boot_class("java/lang/ExceptionInInitializerError"), "(Ljava/lang/Throwable;)V", thrown));
}

Local Klass::new_instance() {
  if (has(is_abstract)) fail("InstantiationException", name());
  if (this == vm_classes.Class) fail("IllegalAccessException", name());
  initialize();
  return minispot::allocate(instance());
}

}  // namespace jvm
