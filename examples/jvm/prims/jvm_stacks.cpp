// The JVM_* functions that look at the calling thread's stack: traces, callers and StackWalker.

#include <algorithm>
#include <cstdarg>

#include "classfile/class_loader_data.hpp"
#include "interpreter/interpreter.hpp"
#include "prims/jni.hpp"
#include "prims/method_handles.hpp"
#include "runtime/arguments.hpp"
#include "runtime/continuations.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {

// ---- Stack traces ----

JVM_ENTRY void JVM_FillInStackTrace(JNIEnv*, Handle throwable) {
  in_vm([&] { java_lang_Throwable::fill_in_stack_trace(throwable); });
}

// JDK 17 passes the Throwable, and later ones its backtrace.
JVM_ENTRY void JVM_InitStackTraceElementArray(JNIEnv*, Handle elements, Handle source) {
  in_vm([&] {
    const std::vector<const Site*> sites = java_lang_Throwable::sites_of(source);
    if (std::ssize(sites) != array_length(not_null(elements))) fail("IndexOutOfBoundsException");
    for (size_t i = 0; i < sites.size(); i++) fill_stack_trace_element(Local((*elements).load(i)), *sites[i]);
  });
}

JVM_ENTRY Handle JVM_GetExtendedNPEMessage(JNIEnv*, Handle throwable) {
  return in_vm([&] {
    const Site* const site = java_lang_Throwable::throwing_site(throwable);
    const bool explains =
        site != nullptr && arguments().flags->get<bool>("ShowCodeDetailsInExceptionMessages");
    const std::string text = explains ? explain_null_pointer(*site) : "";
    return text.empty() ? Local() : new_string(text);
  });
}

// ---- Callers ----

// The methods on the stack, but for those that only pass a call on: reflection and method handles.
template <typename Look>
static void for_each_real_caller(const Look& look) {
  const Klass* const accessor = boot_loader().find_loaded("jdk/internal/reflect/MethodAccessorImpl");
  const JavaThread& thread = JavaThread::current();
  for (const Frame* frame = thread.first_frame(); frame != nullptr; frame = thread.next_frame(frame)) {
    const Method& method = *frame->method;
    const bool passes_on =
        method.has(Access::is_lambda_form) ||
        (accessor != nullptr && method.holder->is_subclass_of(*accessor)) ||
        (method.name == "invoke" && method.holder->this_name == "java/lang/reflect/Method");
    if (!passes_on && !look(*frame)) return;
  }
}

// The innermost frame is Reflection.getCallerClass, and the next is the method that wants to know.
JVM_ENTRY Handle JVM_GetCallerClass(JNIEnv*) {
  return in_vm([] {
    const JavaThread& thread = JavaThread::current();
    const Frame* const asker = thread.next_frame(thread.first_frame());
    Ref caller;
    for_each_real_caller([&](const Frame& frame) {
      if (&frame < asker) caller = frame.method->holder->mirror;
      return caller.is_null();
    });
    return caller;
  });
}

JVM_ENTRY Handle JVM_GetClassContext(JNIEnv*) {
  return in_vm([] {
    std::vector<Klass*> classes;
    for_each_real_caller([&](const Frame& frame) {
      if (!frame.method->has(Access::is_native)) classes.push_back(frame.method->holder);
      return true;
    });
    return mirror_array(classes);
  });
}

// Deserializing looks for classes with the nearest loader on the stack that is not the JDK's own.
JVM_ENTRY Handle JVM_LatestUserDefinedLoader(JNIEnv*) {
  return in_vm([] {
    Ref found;
    for_each_real_caller([&](const Frame& frame) {
      using enum ClassLoaderData::Kind;
      const ClassLoaderData& loader = *frame.method->holder->loader;
      if (loader.kind == application || loader.kind == other) found = loader.object();
      return found.is_null();
    });
    return found;
  });
}

// ---- Access control, which JDK 24 has dropped ----

// The protection domains of the code on the stack, down to the nearest doPrivileged.
// Null if all is the JDK's.
JVM_ENTRY Handle JVM_GetStackAccessControlContext(JNIEnv*, Handle) {
  return in_vm([] {
    std::vector<Handle> domains;
    std::optional<Handle> privileged_context;
    const JavaThread& thread = JavaThread::current();
    for (const Frame* frame = thread.first_frame(); frame != nullptr && !privileged_context;
         frame = thread.next_frame(frame)) {
      Ref mirror = frame->method->holder->mirror;
      if (frame->method->name == "executePrivileged" &&
          frame->method->holder->this_name == "java/security/AccessController") {
        privileged_context = Handle::make_local(from_slot<Ref>(frame->slots[1]));
        mirror = from_slot<Ref>(frame->slots[2]);
      }
      const Ref domain = mirror.is_null() ? Ref() : java_lang_Class::protection_domain.get(mirror);
      if (!domain.is_null() && (domains.empty() || *domains.back() != domain))
        domains.push_back(Handle::make_local(domain));
    }
    if (domains.empty() && privileged_context && privileged_context->bits == 0) return Local();

    Local context = boot_class("java/security/AccessControlContext").new_instance();
    if (!domains.empty())
      set_field(context, "context",
                array_from(boot_class("java/security/ProtectionDomain"), domains,
                           [](Handle domain) { return *domain; }));
    set_field(context, "privilegedContext", privileged_context.value_or(Handle()));
    set_field(context, "isPrivileged", privileged_context.has_value());
    set_field(context, "isAuthorized", true);
    return context;
  });
}

JVM_ENTRY Handle JVM_GetInheritedAccessControlContext(JNIEnv*, Handle) {
  static constinit const JavaField<> inherited{"java/lang/Thread", "inheritedAccessControlContext"};
  return in_vm([] { return inherited.get(JavaThread::current().current_object()); });
}

// ---- StackWalker ----

namespace {

constinit const JavaField<const Site*> frame_info_site{"java/lang/StackFrameInfo", "vm_site"};

// Java takes the frames in batches, all within one call of JVM_CallStackWalk. So their classes stay loaded.
struct StackWalk {
  static constexpr int32_t classes_only = 0x2, for_caller_class = 0x4, shows_hidden = 0x20,
                           with_locals = 0x100;

  // Returns how many frames it has put into the buffer.
  int32_t fill(const Ref& buffer, int32_t start, int32_t count) {
    const bool skips_hidden = (mode & shows_hidden) == 0 || (mode & for_caller_class) != 0;
    const int32_t end = std::min(start + count, array_length(buffer));
    int32_t index = start;
    for (; next < sites.size() && index < end; next++) {
      if (!skips_hidden || !sites[next]->method->has(Access::is_hidden))
        describe_frame(buffer, index++, *sites[next]);
    }
    return index - start;
  }

  void describe_frame(const Ref& buffer, int32_t index, const Site& site) const {
    static constinit const JavaField<> member_name{"java/lang/StackFrameInfo", "memberName"};
    static constinit const JavaField<int32_t> flags{"java/lang/ClassFrameInfo", "flags"};
    constexpr int32_t MN_CALLER_SENSITIVE = 0x100000, MN_HIDDEN_MEMBER = 0x400000;

    Method& method = *site.method;
    const Local info = buffer.load(index);
    if (!arguments().jdk.has_class_frame_info) {
      if ((mode & classes_only) != 0) return buffer.store(index, method.holder->mirror);
      java_lang_invoke_MemberName::point_at(member_name.get(info), method);
    } else {
      flags.set(info, (flags.get(info) & ~0xffffff) | method.modifiers() |
                          (method.has(Access::is_hidden) ? MN_HIDDEN_MEMBER : 0) |
                          (method.has(Access::is_caller_sensitive) ? MN_CALLER_SENSITIVE : 0));
      if ((mode & classes_only) != 0) return set_field(info, "classOrMemberName", method.holder->mirror);
      const Local resolved = boot_class("java/lang/invoke/ResolvedMethodName").new_instance();
      set_field(resolved, "vmholder", method.holder->mirror);
      set_field(info, "classOrMemberName", resolved);
    }
    set_field(info, "bci", int32_t{site.bci});
    frame_info_site.set(info, &site);
  }

  int32_t mode;
  std::vector<const Site*> sites;
  size_t next = 0;
};

bool is_part_of_stack_walker(const Klass& klass) {
  constexpr Symbol walker = "java/lang/StackStreamFactory$AbstractStackWalker";
  return klass.this_name == "java/lang/StackWalker" || klass.this_name == walker ||
         (klass.super != nullptr && klass.super->this_name == walker);
}

}  // namespace

// The releases differ in the parameters of these two, so the later ones are read as C's "..." is.
JVM_ENTRY Handle JVM_CallStackWalk(JNIEnv*, Handle walker, int32_t mode, int32_t skipped, ...) {
  va_list rest;
  va_start(rest, skipped);
  Handle continuation{};
  if (arguments().jdk.walks_continuations) {
    va_arg(rest, void*);  // The scope at which to stop.
    continuation.bits = va_arg(rest, std::uintptr_t);
  }
  const int32_t count = va_arg(rest, int32_t), start = va_arg(rest, int32_t);
  const Handle buffer{va_arg(rest, std::uintptr_t)};
  va_end(rest);

  return in_vm([&] {
    if ((mode & StackWalk::with_locals) != 0)
      fail("UnsupportedOperationException", "JVM_CallStackWalk cannot show locals on this VM");
    StackWalk walk{mode, continuation.bits != 0 ? Continuations::frozen_sites(continuation)
                                                : current_sites(JavaThread::current())};
    while (walk.next < walk.sites.size() && is_part_of_stack_walker(*walk.sites[walk.next]->method->holder))
      walk.next++;
    walk.next += static_cast<size_t>(skipped);
    const int32_t filled = walk.fill(buffer, start, count);
    return call_virtual<Ref>(walker, "doStackWalk", {}, reinterpret_cast<int64_t>(&walk), skipped,
                             arguments().jdk.counts_walked_frames ? filled : count, start, start + filled);
  });
}

JVM_ENTRY int32_t JVM_MoreStackWalk(JNIEnv*, Handle, int32_t, void* walk, ...) {
  const bool returns_count = arguments().jdk.counts_walked_frames;
  va_list rest;
  va_start(rest, walk);
  if (returns_count) va_arg(rest, int32_t);  // The size of the last batch.
  const int32_t count = va_arg(rest, int32_t), start = va_arg(rest, int32_t);
  const Handle buffer{va_arg(rest, std::uintptr_t)};
  va_end(rest);
  return in_vm([&] {
    return static_cast<StackWalk*>(walk)->fill(buffer, start, count) + (returns_count ? 0 : start);
  });
}

// A walk of nested continuations goes on with the outer one.
JVM_ENTRY void JVM_SetStackWalkContinuation(JNIEnv*, Handle, void* anchor, Handle, Handle continuation) {
  in_vm([&] {
    StackWalk& walk = *static_cast<StackWalk*>(anchor);
    walk.sites =
        continuation.bits != 0 ? Continuations::frozen_sites(continuation) : std::vector<const Site*>();
    walk.next = 0;
  });
}

JVM_ENTRY void JVM_InitStackTraceElement(JNIEnv*, Handle element, Handle info) {
  in_vm([&] { fill_stack_trace_element(element, *frame_info_site.get(info)); });
}

JVM_ENTRY void JVM_ExpandStackFrameInfo(JNIEnv*, Handle info) {
  in_vm([&] {
    const Method& method = *frame_info_site.get(info)->method;
    set_field(info, "name", intern_symbol(method.name));
    set_field(info, "type", new_string(method.descriptor));
  });
}

}  // namespace jvm
