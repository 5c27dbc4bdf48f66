// A handle is the address of a root, with its kind in the two low bits.

#include "prims/jni.hpp"

namespace jvm {

Handle Handle::make_local(Ref object) {
  if (object.is_null()) return {};
  return {reinterpret_cast<std::uintptr_t>(&JavaThread::current().local_handles.add(object))};
}

Handle Handle::make_global(Ref object) {
  if (object.is_null()) return {};
  return {reinterpret_cast<std::uintptr_t>(static_cast<Ref*>(new minispot::Global(object))) | global};
}

Handle Handle::make_weak(Ref object) {
  return {object.is_null() ? 0 : reinterpret_cast<std::uintptr_t>(new minispot::Weak(object)) | weak};
}

Ref Handle::operator*() const {
  if (kind() == weak) return reinterpret_cast<minispot::Weak*>(bits - weak)->get();
  return *this;
}

Handle::operator const Ref&() const {
  static constexpr Ref null;
  if (kind() == weak) return JavaThread::current().local_handles.strong_copies.emplace_back(**this);
  return bits != 0 ? *reinterpret_cast<const Ref*>(bits - kind()) : null;
}

// The handle of a native method's argument is its slot in the frame.
void Handle::destroy() const {
  JavaThread& thread = JavaThread::current();
  auto* const root = reinterpret_cast<Ref*>(bits - kind());
  if (kind() == weak) {
    delete reinterpret_cast<minispot::Weak*>(root);
  } else if (kind() == global) {
    delete static_cast<minispot::Global*>(root);
  } else if (thread.is_slot(root)) {
    *root = Ref();
  } else if (root != nullptr) {
    thread.local_handles.remove(*root);
  }
}

}  // namespace jvm
