// Booting: options, flags and the VM itself.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <minispot/errors.hpp>

namespace [[gnu::visibility("default")]] minispot {

class Flags;

// The -XX flags by name: the JDK's and your own. An unknown name throws std::invalid_argument.
class VMFlags {
 public:
  using Value = std::variant<bool, std::int64_t, std::uint64_t, double, std::string>;
  enum class SetBy { default_value, command_line, environment, config_file, ergonomics };

  Value value(const std::string& name) const;
  SetBy origin(const std::string& name) const;

  // A number or bool converts to any arithmetic T.
  template <typename T>
  T get(const std::string& name) const {
    const auto convert = [&](const auto& held) -> T {
      if constexpr (std::is_convertible_v<decltype(held), T>) return static_cast<T>(held);
      throw std::invalid_argument("the flag " + name + " has another type");
    };
    return std::visit(convert, value(name));
  }

  // For VMOptions::ergonomics. It overrides the user, unless you test origin() first.
  // The JDK's rules then take the value as given, so what depends on it follows.
  void set_ergonomic(const std::string& name, const Value& value, const std::string& reason);

 private:
  friend class VM;
  explicit VMFlags(Flags& flags) : _flags(flags) {}
  VMFlags(const VMFlags&) = default;
  Flags& _flags;
};

struct OwnFlag {
  std::string name;
  VMFlags::Value default_value;  // It gives the flag its type.
  std::string description{};
  std::optional<std::pair<VMFlags::Value, VMFlags::Value>> range{};
};

// The options in the environment variable MINISPOT_OPTIONS follow `arguments`, and so win over them.
struct VMOptions {
  std::vector<std::string> arguments{};  // As for java: "-Xmx64m", "-XX:+UseSerialGC", "-Xlog:gc".
  std::string release = "25";            // Whose ergonomics and safepoints, as for --jdk: "17", "8u332".
  bool read_java_environment = false;    // Whether JAVA_TOOL_OPTIONS and the like count.
  std::vector<OwnFlag> own_flags{};
  std::function<void(VMFlags&, int processors, std::uint64_t memory)> ergonomics{};  // Runs after the JDK's.

  // The boot warns of a JDK's flag that promises an action which minispot lacks, such as PrintCompilation.
  // Name those here that your VM reads and acts on itself.
  std::vector<std::string> implemented_flags{};
};

// By default the VM is a guest, which leaves the host its signal handlers, its stacks and its limits. With
// the argument -XX:+OwnsProcess it sets the process up as java does.
//
// A process has one VM at a time. The thread that makes it is its main thread, and must also destroy it.
class VM {
 public:
  // Throws BootError, having undone its steps.
  explicit VM(const VMOptions& options = {});

  // Waits for the threads that are no daemons, runs the hooks and frees the heap. Roots turn null.
  ~VM();
  VM(const VM&) = delete;
  VM& operator=(const VM&) = delete;

  const VMFlags& flags() const;

 private:
  struct State;
  std::unique_ptr<State> _state;
};

}  // namespace minispot

// A handler of yours for SIGSEGV, SIGBUS, SIGILL or SIGFPE that replaces the VM's must call this first, with
// its own three arguments, and return at once if the answer is not zero.
extern "C" int JVM_handle_linux_signal(int signal, void* siginfo, void* ucontext, int abort_if_unrecognized);
