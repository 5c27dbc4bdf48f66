#include "runtime/stack_traces.hpp"

#include "classfile/class_loader_data.hpp"
#include "classfile/java_classes.hpp"
#include "runtime/arguments.hpp"

namespace jvm {

static constinit const JavaField<> throwable_backtrace{"java/lang/Throwable", "backtrace"};
static constinit const JavaField<int32_t> backtrace_depth{"java/lang/Throwable", "depth"};

// From `frame` down to `end`, which is a stub or null.
static std::vector<const Site*> sites_between(const JavaThread& thread, const Frame* frame, const Frame* end,
                                              size_t max_depth) {
  std::vector<const Site*> sites;
  for (; std::greater()(frame, end) && sites.size() < max_depth; frame = thread.next_frame(frame))
    sites.push_back(&frame->site());
  return sites;
}

std::vector<const Site*> current_sites(const JavaThread& thread, size_t max_depth) {
  return sites_between(thread, thread.first_frame(), thread.virtual_thread_stub(), max_depth);
}

std::vector<const Site*> own_sites(const JavaThread& thread, size_t max_depth) {
  const Frame* const stub = thread.virtual_thread_stub();
  return sites_between(thread, stub != nullptr ? thread.next_frame(stub) : thread.first_frame(), nullptr,
                       max_depth);
}

void fill_stack_trace_element(const Ref& element, const Site& site) {
  static constinit const JavaField<> loader_name{"java/lang/ClassLoader", "name"};
  const Klass& holder = *site.method->holder;
  set_field(element, "declaringClassObject", holder.mirror);
  set_field(element, "declaringClass", intern_symbol(holder.name()));
  set_field(element, "methodName", intern_symbol(site.method->name));
  set_field(element, "lineNumber", site.method->line_at(site.bci));
  if (!holder.source_file.empty()) set_field(element, "fileName", intern_symbol(holder.source_file));
  if (!holder.loader->is_boot())
    set_field(element, "classLoaderName", loader_name.get(holder.loader->object()));
  if (holder.module == nullptr) return;
  set_field(element, "moduleName", intern_symbol(holder.module->name));
  if (!holder.module->version.empty())
    set_field(element, "moduleVersion", intern_symbol(holder.module->version));
}

Local new_stack_trace(const std::vector<const Site*>& sites) {
  Klass& klass = boot_class("java/lang/StackTraceElement");
  return array_from(klass, sites, [&](const Site* site) {
    Local element = klass.new_instance();
    fill_stack_trace_element(element, *site);
    return element;
  });
}

// ---- Backtraces ----
//
// A backtrace is an array of longs: the throwing site or null, and then the site of each frame. If any of
// their classes can be unloaded, it is an array of objects:
// that array of longs, and then those classes' mirrors.

static Local new_backtrace(const std::vector<const Site*>& sites) {
  Local words = new_array_of(primitive_class('J'), sites.size());
  std::ranges::copy(sites, elements_of<const Site*>(words).data());
  std::vector<Klass*> classes;
  for (const Site* site : std::span(sites).subspan(1)) {
    Klass* const holder = site->method->holder;
    if (holder->can_be_unloaded && (classes.empty() || classes.back() != holder)) classes.push_back(holder);
  }
  if (classes.empty()) return words;
  Local backtrace = new_array_of(*vm_classes.Object, 1 + classes.size());
  backtrace.store(0, words);
  for (size_t i = 0; i < classes.size(); i++) backtrace.store(1 + i, classes[i]->mirror);
  return backtrace;
}

static std::span<const Site*> words_of_backtrace(Ref backtrace) {
  return elements_of<const Site*>(backtrace.tag() == tag_of_references ? backtrace.load(0) : backtrace);
}

void java_lang_Throwable::fill_in_stack_trace(const Ref& throwable) {
  const JavaThread& thread = JavaThread::current();
  const Frame* frame = thread.first_frame();
  for (const Symbol own_method : {"fillInStackTrace", "<init>"}) {
    while (frame != nullptr && frame->method->name == own_method &&
           klass_of(throwable).is_subclass_of(*frame->method->holder))
      frame = thread.next_frame(frame);
  }
  const bool shows_thrower = frame != nullptr && !frame->method->has(Access::is_hidden);
  std::vector<const Site*> sites{shows_thrower ? &frame->site() : nullptr};
  const Frame* const end = thread.virtual_thread_stub();
  for (; std::greater()(frame, end) && sites.size() <= arguments().max_trace_depth;
       frame = thread.next_frame(frame)) {
    if (!frame->method->has(Access::is_hidden) || arguments().shows_hidden_frames)
      sites.push_back(&frame->site());
  }
  throwable_backtrace.set(throwable, new_backtrace(sites));
  backtrace_depth.set(throwable, static_cast<int32_t>(sites.size() - 1));
}

void java_lang_Throwable::copy_stack_trace(Ref from, Ref to) {
  throwable_backtrace.set(to, throwable_backtrace.get(from));
  backtrace_depth.set(to, backtrace_depth.get(from));
}

std::vector<const Site*> java_lang_Throwable::sites_of(Ref throwable_or_backtrace) {
  Ref backtrace = not_null(throwable_or_backtrace);
  if (!klass_of(backtrace).is_array()) backtrace = throwable_backtrace.get(backtrace);
  if (backtrace.is_null()) return {};
  const std::span<const Site*> sites = words_of_backtrace(backtrace).subspan(1);
  return {sites.begin(), sites.end()};
}

const Site* java_lang_Throwable::throwing_site(Ref throwable) {
  const Ref backtrace = throwable_backtrace.get(throwable);
  return backtrace.is_null() ? nullptr : words_of_backtrace(backtrace)[0];
}

}  // namespace jvm
