// What a JVM says while it starts: warnings, and the error that ends the attempt.
// Nothing here prints. The launcher does, or the embedder.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace minispot {

struct Message {
  enum class Channel {
    vm_warning,   // stderr, after the VM's name
    log_warning,  // the log, at level warning, under `tags`
    log_error,
    error_stream,
    output_stream,
  };

  Channel channel;
  std::string text;
  std::string tags;                 // "gc,ergo"
  bool is_part_of_refusal = false;  // A StartupError follows, and this is its first half.
};

struct SourceLine {
  const char* file;
  int line;
  const char* function;

  // As a default argument, this gives the line of the call.
  static constexpr SourceLine of_caller(const char* in_file = __builtin_FILE(),
                                        int at_line = __builtin_LINE(),
                                        const char* in_function = __builtin_FUNCTION()) {
    return {in_file, at_line, in_function};
  }
};

// The JVM refuses to start. what() is java's own diagnostic.
class StartupError : public std::runtime_error {
 public:
  // Java frames the diagnostic by who noticed the problem.
  enum class Kind {
    launcher,        // The diagnostic alone, on stderr.
    create_vm,       // On stderr, then "Could not create the Java Virtual Machine."
    initialization,  // On stdout, after "Error occurred during initialization of VM".
    boot_layer,      // The same, but "of boot layer", which is the set of modules that java starts with.
  };

  StartupError(Kind kind, const std::string& diagnostic, std::string cause = "",
               SourceLine where = SourceLine::of_caller())
      : std::runtime_error(diagnostic), _kind(kind), _cause(std::move(cause)), _where(where) {}

  Kind kind() const { return _kind; }

  // What java leaves out: the cause, where it came from, the remedy. May be empty.
  const std::string& cause() const { return _cause; }

  // The line of minispot that refused.
  SourceLine where() const { return _where; }

 private:
  Kind _kind;
  std::string _cause;
  SourceLine _where;
};

[[noreturn]] inline void vm_exit_during_initialization(const std::string& diagnostic, std::string cause = "",
                                                       SourceLine where = SourceLine::of_caller()) {
  throw StartupError(StartupError::Kind::initialization, diagnostic, std::move(cause), where);
}

[[noreturn]] inline void fail_to_create_vm(const std::string& diagnostic, std::string cause = "",
                                           SourceLine where = SourceLine::of_caller()) {
  throw StartupError(StartupError::Kind::create_vm, diagnostic, std::move(cause), where);
}

// A wrong use of minispot itself, such as an unknown release or a sysroot that is none.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace minispot
