// The JDK whose class library runs on this VM.
#pragma once

#include <cstdint>
#include <string>

namespace jvm {

// What the class library expects of the VM, where that differs between releases. These defaults are the only
// place that knows version numbers: the rest of the VM asks for a difference by its name.
struct JdkDifferences {
  explicit JdkDifferences(int release = 0) : _release(release) {}

 private:
  int _release;

 public:
  int newest_class_version = 44 + _release;
  std::int32_t newest_jni_version = (_release >= 24 ? 24 : _release >= 21 ? 21 : 10) << 16;

  // Threads.
  bool has_thread_field_holder = _release >= 19;  // Fields such as `daemon` lie in an object of their own.
  bool groups_list_their_threads = _release < 19;
  bool sleeps_in_nanoseconds = _release >= 21;
  std::int64_t first_free_thread_id = _release >= 25 ? 4 : 2;
  bool unmounts_inside_monitors =
      _release >= 24;  // A virtual thread frees its carrier even in `synchronized`.

  // Linking.
  bool linker_takes_pool_index = _release <= 17;  // MethodHandleNatives.linkCallSite has one more parameter.
  bool names_type_of_missing_field = _release >= 21;

  // StackWalker.
  bool walks_continuations = _release >= 19;   // JVM_CallStackWalk has two more parameters.
  bool has_class_frame_info = _release >= 22;  // A frame is described without a MemberName.
  bool counts_walked_frames = _release >= 22;  // A batch is given by its size, and not by its end.
};

struct Jdk : JdkDifferences {
  // Both throw std::runtime_error, with what to install.
  static Jdk at(const std::string& home);
  static Jdk from_environment();  // JAVA_HOME, or else the java on the PATH.

  std::string home;
  std::string version;  // As in "17.0.15".
};

}  // namespace jvm
