// Which classes are verified, and by which verifier. A class file from before Java 6 has no stack maps, so
// its types must be inferred.
// The JDK's own libverify does that, through the functions of prims/jvm_verifier.cpp.

#include "classfile/system_dictionary.hpp"
#include "classfile/verifier.hpp"
#include "prims/jni.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/arguments.hpp"

namespace jvm {
namespace {

class LoadedHierarchy final : public ClassHierarchy {
 public:
  explicit LoadedHierarchy(Klass& verified) : _klass(verified) {}

  bool is_interface(Symbol name) override { return find(name).has(Access::is_interface); }
  bool is_subclass(Symbol name, Symbol of) override { return find(name).is_subclass_of(find(of)); }

  bool is_protected_elsewhere(const Constant& entry) override {
    Klass* named = _klass.super;
    while (named != nullptr && named->this_name != entry.text) named = named->super;
    if (named == nullptr) return false;
    const Member* member = named->find_field(entry.name, entry.descriptor);
    if (entry.tag != Constant::field) member = named->find_method(entry.name, entry.descriptor);
    return member != nullptr && member->has(Access::is_protected) &&
           !_klass.shares_package_with(*member->holder);
  }

 private:
  Klass& find(Symbol name) const {
    return name.ends_with(hidden_ending) ? _klass : load_class(name, *_klass.loader);
  }

  Klass& _klass;
};

void verify_by_inference(Klass& klass) {
  enum Verdict : uint8_t { refused, passed, out_of_memory, malformed };
  using Verify = Verdict(JNIEnv*, Handle klass, char* message, int32_t room, int32_t major_version);
  static Verify* const verify = symbol_in<Verify>(jdk_library("verify"), "VerifyClassForMajorVersion");

  JavaThread& thread = JavaThread::current();
  const LocalHandles::Scope scope(thread.local_handles);
  const Handle mirror = Handle::make_local(klass.mirror);
  std::string message(klass.name().size() + 1024, '\0');
  const Verdict verdict = [&] {
    const minispot::BlockingScope in_native;
    return verify(&thread.jni_env, mirror, message.data(), static_cast<int32_t>(message.size()),
                  klass.major_version);
  }();
  if (!thread.exception.is_null()) throw PendingException();
  if (verdict == passed) return;
  fail(verdict == out_of_memory ? "OutOfMemoryError"
       : verdict == malformed   ? "ClassFormatError"
                                : "VerifyError",
       message.c_str());
}

}  // namespace

void verify_class(Klass& klass) {
  constexpr int first_version_with_maps = 50;  // It may still do without them.
  if (klass.loader->is_boot() || !arguments().verifies_classes) return;
  if (klass.loader->kind == ClassLoaderData::Kind::reflection)
    return;  // Such a class uses others' private members.
  if (klass.major_version < first_version_with_maps) return verify_by_inference(klass);
  try {
    LoadedHierarchy classes(klass);
    for (const Method& method : klass.methods) verify_method(klass, method, classes);
  } catch (const JavaError&) {
    if (klass.major_version > first_version_with_maps) throw;
    verify_by_inference(klass);
  }
}

}  // namespace jvm
