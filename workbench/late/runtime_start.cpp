#include "workbench/late/runtime_start.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "os/machine/sysroot.hpp"

namespace minispot {

void RuntimeStart::check() const {
  // Most options of these kinds are flags that minispot only recognises. A boot has opened its log by now.
  const bool has_other_flags = flags.has_other_flags();
  if (!flags.is_booting() && (has_other_flags || _settings.log)) check_log_files(_late);
  if (has_other_flags || _settings.class_sharing || !FLAG_IS_DEFAULT(SharedArchiveFile))
    check_class_sharing(_late);
  check_agents();
  check_address_space();
  check_metaspace_holds_first_classes();
  if (!_settings.module_options.empty()) check_module_options(_late);
  if (has_other_flags || !_settings.recordings.empty()) check_flight_recorder(_late);
  if (const auto found = _settings.system_properties.find("java.security.manager");
      found != _settings.system_properties.end())
    check_security_manager(found->second);
}

void RuntimeStart::check_agents() const {
  const JavaOption* debugger = nullptr;
  for (const JavaOption& agent : _settings.agents) {
    const auto fail = [&](const std::string& words, const char* library, const std::string& cause) {
      flags.say({Message::Channel::error_stream, words, "", true});
      vm_exit_during_initialization(flags.diagnostic("agent library failed Agent_OnLoad: {}", library),
                                    cause);
    };
    std::string_view text = agent.text;
    if (take_prefix(text, "-javaagent:")) {
      const std::string_view jar = take_until(text, '=');
      if (_late.look_for(jar) == LateCheck::Found::nothing)
        fail(format("Error opening zip file or JAR manifest missing : {}", jar), "instrument",
             "There is no such file. " + came_from(agent));
    } else if (take_prefix(text, "-agentpath:")) {
      const std::string_view library = take_until(text, '=');
      if (!contains(library, "/") || _late.look_for(library) != LateCheck::Found::nothing)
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
void RuntimeStart::check_address_space() const {
  const Machine& machine = _late.machine;
  if (!machine.address_space_limit || machine.kind == Machine::Kind::process) return;
  const std::uint64_t limit = *machine.address_space_limit;
  const std::uint64_t with_code =
      32 * M + flags.ReservedCodeCacheSize;  // Its libraries take at least that much.
  const std::uint64_t with_heap = with_code + std::min(flags.MaxHeapSize, limit) + flags.MaxHeapSize / 512;
  const std::uint64_t with_classes =
      with_heap + (flags.UseCompressedClassPointers ? flags.CompressedClassSpaceSize : 0);

  // Java also maps its file of modules and its first stacks. With those, no JDK that was tried started in
  // less. Above that it may go either way, since malloc takes 64 MiB for a thread's arena whenever it can.
  const std::uint64_t least = with_classes + (release.has_modules ? 224 * M : 0);
  if (least + 512 * M <= limit) return;
  const std::string cause = format(
      "The limit on address space (ulimit -v) is {}. Java reserves {} of code cache, {} of heap and {} of "
      "class space, and more for itself. Raise the limit, or lower -Xmx, -XX:ReservedCodeCacheSize and "
      "-XX:CompressedClassSpaceSize.",
      Bytes{limit}, Bytes{flags.ReservedCodeCacheSize}, Bytes{flags.MaxHeapSize},
      Bytes{with_classes - with_heap});

  // A sysroot made by hand is compared with a JDK that is told the limit but not held to it.
  const bool is_real =
      machine.kind != Machine::Kind::sysroot || machine.read(capture_marker) || limit < 2 * G;
  if (least <= limit || !is_real) {
    flags.say({Message::Channel::error_stream, "minispot: java may run out of address space. " + cause});
    return _late.not_checked({"", "ulimit -v"},
                             "malloc and its threads' stacks leave it enough address space");
  }

  vm_exit_during_initialization(
      with_code > limit ? "Could not reserve enough space for code cache"
      : with_heap > limit
          ? flags.diagnostic("Could not reserve enough space for {} KB object heap", flags.MaxHeapSize / K)
          : flags.diagnostic("Could not allocate compressed class space: {} bytes",
                             flags.CompressedClassSpaceSize),
      cause);
}

// Measured with `java -XX:MaxMetaspaceSize=N -version`, which fails below these sizes.
void RuntimeStart::check_metaspace_holds_first_classes() const {
  const bool shares_classes = !_settings.class_sharing || _settings.class_sharing->text != "-Xshare:off";
  if (flags.MaxMetaspaceSize >= (shares_classes ? 128 * K : 2 * M + 64 * K)) return;
  vm_exit_during_initialization(
      "OutOfMemoryError: Metaspace",
      format("{} A size with no unit is in bytes, and the JDK's own first classes need more.",
             flags.who_set("MaxMetaspaceSize")));
}

void RuntimeStart::check_security_manager(const std::string& value) const {
  if (!release.knows_security_manager_words && (value == "allow" || value == "disallow")) {
    vm_exit_during_initialization(
        flags.diagnostic("java.lang.Error: Could not create SecurityManager\nCaused by: "
                         "java.lang.ClassNotFoundException: {}",
                         value),
        format("JDK {} takes the value of -Djava.security.manager for the name of a class.", release.name));
  }
  if (value == "disallow" || !release.refuses_security_manager) return;
  vm_exit_during_initialization(
      "java.lang.Error: A command line option has attempted to allow or enable the Security Manager. "
      "Enabling a Security Manager is not supported.",
      "Remove -Djava.security.manager. Since JDK 24 its only allowed value is disallow.");
}

}  // namespace minispot
