// The JVM_* functions that find and define classes and modules,
// and that tell java.lang.Class about its class.

#include <algorithm>

#include "classfile/class_loader.hpp"
#include "classfile/system_dictionary.hpp"
#include "oops/constant_pool.hpp"
#include "prims/jni.hpp"

namespace jvm {

static Ref mirror_or_null(const Klass* klass) { return klass != nullptr ? klass->mirror : Ref(); }

// ---- Finding ----

// The launcher calls this one too.
JVM_ENTRY Handle JVM_FindClassFromBootLoader(JNIEnv*, const char* name) {
  return in_vm([&] { return mirror_or_null(find_class(name, boot_loader())); });
}

// Class.forName.
JVM_ENTRY Handle JVM_FindClassFromCaller(JNIEnv*, const char* name, jboolean initializes, Handle loader,
                                         Handle) {
  return in_vm([&] {
    Klass* const klass = find_class(name, ClassLoaderData::of(loader));
    if (klass == nullptr) fail("ClassNotFoundException", name);
    if (initializes != 0) klass->initialize();
    return klass->mirror;
  });
}

JVM_ENTRY Handle JVM_FindLoadedClass(JNIEnv*, Handle loader, Handle name) {
  return in_vm([&] {
    if ((*name).is_null()) return Ref();
    return mirror_or_null(ClassLoaderData::of(loader).find_loaded(internal_name(utf8_of(name))));
  });
}

JVM_ENTRY Handle JVM_FindPrimitiveClass(JNIEnv*, const char* name) {
  return in_vm([&] {
    const Primitive* const type = std::ranges::find(primitives, Symbol(name), &Primitive::name);
    if (type == std::end(primitives)) fail("ClassNotFoundException", name);
    return primitive_class(type->letter).mirror;
  });
}

// ---- Defining ----

JVM_ENTRY Handle JVM_DefineClassWithSource(JNIEnv*, const char* name, Handle loader, const char* bytes,
                                           int32_t length, Handle domain, const char* source) {
  return in_vm([&] {
    return define_class({name != nullptr ? name : "",
                         {bytes, static_cast<size_t>(length)},
                         ClassLoaderData::of(loader),
                         *domain,
                         source != nullptr ? source : "__JVM_DefineClass__"});
  });
}

// MethodHandles.Lookup defines a class beside its own.
JVM_ENTRY Handle JVM_LookupDefineClass(JNIEnv*, Handle lookup_class, const char* name, const char* bytes,
                                       int32_t length, Handle domain, jboolean initializes, int32_t flags,
                                       Handle class_data) {
  constexpr int32_t joins_nest = 1, hidden = 2, lasts_with_loader = 4;
  return in_vm([&] {
    Klass& lookup = lookup_class.as_class();
    Klass* const host = (flags & joins_nest) != 0 ? &nest_host_of(lookup) : nullptr;
    Local mirror = define_class({name != nullptr ? name : "",
                                 {bytes, static_cast<size_t>(length)},
                                 *lookup.loader,
                                 *domain,
                                 (host != nullptr ? *host : lookup).name(),
                                 (flags & hidden) != 0,
                                 (flags & (hidden | lasts_with_loader)) == hidden,
                                 host});
    java_lang_Class::class_data.set(mirror, class_data);
    klass_from_mirror(mirror).link();
    if (initializes != 0) klass_from_mirror(mirror).initialize();
    return mirror;
  });
}

// ---- Modules and packages ----

JVM_ENTRY void JVM_DefineModule(JNIEnv*, Handle module, jboolean, Handle version, Handle location,
                                Handle packages) {
  in_vm([&] { define_module(module, version, location, packages); });
}

JVM_ENTRY void JVM_SetBootLoaderUnnamedModule(JNIEnv*, Handle module) {
  in_vm([&] { set_boot_unnamed_module(module); });
}

// These offer the VM a copy of what the Module objects know.
// This VM asks the objects themselves, so it needs none.
JVM_ENTRY void JVM_AddModuleExports() {}
JVM_ENTRY void JVM_AddModuleExportsToAll() {}
JVM_ENTRY void JVM_AddModuleExportsToAllUnnamed() {}
JVM_ENTRY void JVM_AddReadsModule() {}

JVM_ENTRY Handle JVM_GetSystemPackage(JNIEnv*, Handle name) {
  return in_vm([&] {
    const std::map<std::string, std::string> sources = boot_package_sources();
    const auto found = sources.find(utf8_of(name));
    return found != sources.end() ? new_string(found->second) : Local();
  });
}

JVM_ENTRY Handle JVM_GetSystemPackages(JNIEnv*) {
  return in_vm([] {
    return array_from(*vm_classes.String, boot_package_sources(),
                      [](const auto& entry) { return new_string(entry.first); });
  });
}

// ---- What a class is ----

JVM_ENTRY Handle JVM_InitClassName(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    Local name = intern_symbol(mirror.as_class().name());
    java_lang_Class::name.set(mirror, name);
    return name;
  });
}

JVM_ENTRY bool JVM_IsInterface(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror.as_class().has(Access::is_interface); });
}

JVM_ENTRY bool JVM_IsArrayClass(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror.as_class().is_array(); });
}

JVM_ENTRY bool JVM_IsPrimitiveClass(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror.as_class().primitive != nullptr; });
}

JVM_ENTRY bool JVM_IsHiddenClass(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror.as_class().has(Access::is_hidden); });
}

JVM_ENTRY bool JVM_IsRecord(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror.as_class().record_components.has_value(); });
}

JVM_ENTRY int32_t JVM_GetClassModifiers(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror.as_class().java_modifiers(); });
}

JVM_ENTRY int32_t JVM_GetClassAccessFlags(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror.as_class().modifiers(); });
}

JVM_ENTRY int32_t JVM_GetClassFileVersion(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    const Klass& klass = mirror.as_class().primitive != nullptr ? *vm_classes.Object : mirror.as_class();
    return klass.minor_version << 16 | klass.major_version;
  });
}

JVM_ENTRY Handle JVM_GetClassInterfaces(JNIEnv*, Handle mirror) {
  return in_vm([&] { return mirror_array(mirror.as_class().interfaces); });
}

JVM_ENTRY Handle JVM_GetClassSignature(JNIEnv*, Handle mirror) {
  return in_vm([&] { return new_string_or_null(mirror.as_class().generic_signature); });
}

JVM_ENTRY Handle JVM_GetProtectionDomain(JNIEnv*, Handle mirror) {
  return in_vm([&] { return java_lang_Class::protection_domain.get(mirror); });
}

JVM_ENTRY Handle JVM_GetClassSigners(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    const Local signers = java_lang_Class::signers.get(mirror);
    return signers.is_null() ? signers : clone_object(signers);
  });
}

JVM_ENTRY void JVM_SetClassSigners(JNIEnv*, Handle mirror, Handle signers) {
  in_vm([&] {
    if (mirror.as_class().is_instance_class()) java_lang_Class::signers.set(mirror, signers);
  });
}

// ---- The classes around it ----

JVM_ENTRY Handle JVM_GetDeclaringClass(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    Klass& klass = mirror.as_class();
    const ClassFile::InnerClass* const entry = klass.own_inner_class_entry();
    return entry != nullptr && entry->outer != 0 ? resolve_class(klass, entry->outer).mirror : Ref();
  });
}

JVM_ENTRY Handle JVM_GetSimpleBinaryName(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    const ClassFile::InnerClass* const entry = mirror.as_class().own_inner_class_entry();
    return entry != nullptr && !entry->simple_name.empty() ? intern_symbol(entry->simple_name) : Local();
  });
}

JVM_ENTRY Handle JVM_GetDeclaredClasses(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    Klass& klass = mirror.as_class();
    std::vector<Klass*> members;
    for (const ClassFile::InnerClass& entry : klass.inner_classes) {
      if (entry.outer != 0 && klass.constants[entry.outer].text == klass.this_name)
        members.push_back(&resolve_class(klass, entry.inner));
    }
    return mirror_array(members);
  });
}

// The class, and the method's name and descriptor.
JVM_ENTRY Handle JVM_GetEnclosingMethodInfo(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    Klass& klass = mirror.as_class();
    if (klass.enclosing_class == 0) return Local();
    Local info = new_array_of(*vm_classes.Object, 3);
    info.store(0, resolve_class(klass, klass.enclosing_class).mirror);
    info.store(1, new_string_or_null(klass.constants[klass.enclosing_method].name));
    info.store(2, new_string_or_null(klass.constants[klass.enclosing_method].descriptor));
    return info;
  });
}

// Those that cannot be loaded are left out.
static std::vector<Klass*> loadable_classes(Klass& user, const std::vector<uint16_t>& indexes) {
  std::vector<Klass*> classes;
  for (const size_t index : indexes) {
    const Local thrown = catching([&] { classes.push_back(&resolve_class(user, index)); });
    if (is_instance(thrown, "java/lang/VirtualMachineError")) throw_exception(thrown);
  }
  return classes;
}

JVM_ENTRY Handle JVM_GetPermittedSubclasses(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    Klass& klass = mirror.as_class();
    return klass.permitted_subclasses ? mirror_array(loadable_classes(klass, *klass.permitted_subclasses))
                                      : Local();
  });
}

JVM_ENTRY Handle JVM_GetNestHost(JNIEnv*, Handle mirror) {
  return in_vm([&] { return nest_host_of(mirror.as_class()).mirror; });
}

JVM_ENTRY Handle JVM_GetNestMembers(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    Klass& host = nest_host_of(mirror.as_class());
    std::vector<Klass*> members{&host};
    for (Klass* member : loadable_classes(host, host.nest_members)) {
      if (&nest_host_of(*member) == &host) members.push_back(member);
    }
    return mirror_array(members);
  });
}

JVM_ENTRY bool JVM_AreNestMates(JNIEnv*, Handle first, Handle second) {
  return in_vm([&] { return &nest_host_of(first.as_class()) == &nest_host_of(second.as_class()); });
}

}  // namespace jvm
