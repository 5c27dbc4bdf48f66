#include "classfile/class_unloading.hpp"

#include <minispot/heap.hpp>
#include <minispot/java_services.hpp>

#include "runtime/arguments.hpp"

namespace jvm {
namespace {

std::atomic<int64_t> loaded_classes = 0, unloaded_classes = 0;

// Of the classes that may be unloaded. The bytes are those of their class files.
std::atomic<size_t> watched_classes = 0, watched_bytes = 0;

// About what a class takes outside the heap, once it is parsed and its methods are rewritten.
std::ptrdiff_t native_memory_for(size_t class_file_bytes) {
  return static_cast<std::ptrdiff_t>(sizeof(Klass) + 8 * class_file_bytes);
}

// java needs more than its class file for a class.
// So no program meets MaxMetaspaceSize here that passes there.
bool is_over_metaspace_limit(size_t more_bytes) {
  return watched_bytes + more_bytes > arguments().max_metaspace_bytes;
}

void unload(const Klass* klass) {
  if (klass->is_instance_class()) {
    unloaded_classes++;
    if (minispot::is_logged("class,unload"))
      minispot::log_line("class,unload", "unloading class " + klass->name());
  }
  watched_classes--;
  watched_bytes -= klass->file_size();
  minispot::adjust_external_memory(-native_memory_for(klass->file_size()));
  delete klass;
}

}  // namespace

void make_room_for_class(size_t class_file_bytes) {
  constexpr size_t nearly_all_class_numbers = 240'000;
  const bool numbers_run_out = watched_classes > nearly_all_class_numbers && watched_classes % 1024 == 0;
  if (numbers_run_out || is_over_metaspace_limit(class_file_bytes)) minispot::collect();
  if (is_over_metaspace_limit(class_file_bytes)) throw minispot::OutOfMemoryError("Metaspace");
}

void watch_for_unloading(Klass& klass) {
  if (klass.is_instance_class()) loaded_classes++;
  if (klass.lifetime == Klass::Lifetime::permanent) return;

  watched_classes++;
  watched_bytes += klass.file_size();
  klass.set_anchor(klass.mirror);
  minispot::Weak(klass.mirror, [&klass] { unload(&klass); }).detach();
  minispot::adjust_external_memory(native_memory_for(klass.file_size()));
}

ClassCounts class_counts() { return {loaded_classes, unloaded_classes}; }

}  // namespace jvm
