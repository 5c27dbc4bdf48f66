// What java refuses later in its boot, in parts that minispot does not have. No agent is loaded to tell.
#include <unistd.h>

#include <algorithm>

#include "flags/support/strings.hpp"
#include "os/machine/sysroot.hpp"
#include "runtime/arguments/arguments.hpp"

namespace minispot {

namespace {

bool is_absent(const Machine& machine, std::string_view path) {
  return machine.can_look_for(path) && access(std::string(path).c_str(), F_OK) != 0;
}

std::string came_from(const JavaOption& option) {
  return format("{} came from {}.", option.text, option.source);
}

}  // namespace

void Arguments::check_runtime_start() const {
  if (!_args.is_java_command) return;
  check_agents();
  check_address_space();
  check_shared_archive();
  check_metaspace_holds_first_classes();
  if (const auto found = settings().system_properties.find("java.security.manager");
      found != settings().system_properties.end())
    check_security_manager(found->second);
}

void Arguments::check_agents() const {
  const JavaOption* debugger = nullptr;
  for (const JavaOption& agent : settings().agents) {
    const auto fail = [&](const std::string& words, const char* library, const std::string& cause) {
      _flags.say({Message::Channel::error_stream, words, "", true});
      vm_exit_during_initialization(diagnostic("agent library failed Agent_OnLoad: {}", library), cause);
    };
    std::string_view text = agent.text;
    if (take_prefix(text, "-javaagent:")) {
      const std::string_view jar = take_until(text, '=');
      if (is_absent(_system.machine, jar))
        fail(format("Error opening zip file or JAR manifest missing : {}", jar), "instrument",
             "There is no such file. " + came_from(agent));
    } else if (take_prefix(text, "-agentpath:")) {
      const std::string_view library = take_until(text, '=');
      if (!contains(library, "/") || !is_absent(_system.machine, library))
        continue;  // A bare name is searched for.
      vm_exit_during_initialization(format("Could not find agent library {0} in absolute path, with error: "
                                           "{0}: cannot open shared object file: No such file or directory",
                                           library),
                                    came_from(agent));
    } else if (text.starts_with("-agentlib:jdwp=") || text.starts_with("-Xrunjdwp:")) {
      if (debugger != nullptr) {
        fail(
            "ERROR: Cannot load this JVM TI agent twice, check your java command line for duplicate jdwp "
            "options.",
            "jdwp", format("{}\n{}", came_from(*debugger), came_from(agent)));
      }
      debugger = &agent;
    }
  }
}

// Java reserves the code cache, the heap and the class space, in that order, whether or not it uses them.
void Arguments::check_address_space() const {
  const Machine& machine = _system.machine;
  if (!machine.address_space_limit) return;
  const std::uint64_t limit = *machine.address_space_limit;
  const std::uint64_t with_code = 32 * M + ReservedCodeCacheSize;  // Its libraries take at least that much.
  const std::uint64_t with_heap = with_code + std::min(MaxHeapSize, limit) + MaxHeapSize / 512;
  const std::uint64_t with_classes = with_heap + (UseCompressedClassPointers ? CompressedClassSpaceSize : 0);

  // Its stacks, modules and malloc's arenas vary, so near the limit it may go either way.
  if (with_classes + 512 * M <= limit) return;
  const std::string cause = format(
      "The limit on address space (ulimit -v) is {}. Java reserves {} of code cache, {} of heap and {} of "
      "class space, and more "
      "for itself. Raise the limit, or lower -Xmx, -XX:ReservedCodeCacheSize and "
      "-XX:CompressedClassSpaceSize.",
      Bytes{limit}, Bytes{ReservedCodeCacheSize}, Bytes{MaxHeapSize}, Bytes{with_classes - with_heap});

  // A sysroot made by hand is compared with a JDK that is told the limit but not held to it.
  const bool is_real =
      machine.kind != Machine::Kind::sysroot || machine.read(capture_marker) || limit < 2 * G;
  if (with_classes <= limit || !is_real)
    return _flags.say(
        {Message::Channel::error_stream, "minispot: java may run out of address space. " + cause});

  vm_exit_during_initialization(
      with_code > limit ? "Could not reserve enough space for code cache"
      : with_heap > limit
          ? diagnostic("Could not reserve enough space for {} KB object heap", MaxHeapSize / K)
          : diagnostic("Could not allocate compressed class space: {} bytes", CompressedClassSpaceSize),
      cause);
}

// With -Xshare:on, java would rather not start than do without its archive of ready-parsed classes.
void Arguments::check_shared_archive() const {
  if (!settings().class_sharing || settings().class_sharing->text != "-Xshare:on") return;
  for (const std::string_view file : split(_flags.SharedArchiveFile, ':')) {
    if (!is_absent(_system.machine, file)) continue;
    _flags.say(
        {Message::Channel::error_stream, diagnostic("Not a valid shared archive file ({})", file), "", true});
    vm_exit_during_initialization(
        diagnostic("Unable to use shared archive: invalid archive"),
        format("There is no file {}. {} {} With -Xshare:auto, java starts without the archive.", file,
               _flags.who_set("SharedArchiveFile"), came_from(*settings().class_sharing)));
  }
}

// Measured with `java -XX:MaxMetaspaceSize=N -version`, which fails below these sizes.
void Arguments::check_metaspace_holds_first_classes() const {
  const bool shares_classes = !settings().class_sharing || settings().class_sharing->text != "-Xshare:off";
  if (MaxMetaspaceSize >= (shares_classes ? 128 * K : 2 * M + 64 * K)) return;
  vm_exit_during_initialization(
      "OutOfMemoryError: Metaspace",
      format("{} A size with no unit is in bytes, and the JDK's own first classes need more.",
             _flags.who_set("MaxMetaspaceSize")));
}

void Arguments::check_security_manager(const std::string& value) const {
  if (value == "disallow") return;
  vm_exit_during_initialization(
      "java.lang.Error: A command line option has attempted to allow or enable the Security Manager. "
      "Enabling a Security Manager is not supported.",
      "Remove -Djava.security.manager. Since JDK 24 its only allowed value is disallow.");
}

}  // namespace minispot
