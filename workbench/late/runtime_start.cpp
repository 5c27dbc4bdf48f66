// What java refuses once its heap has a size, in parts that minispot does not have.
// Nothing is loaded to tell.
#include <algorithm>

#include "flags/releases/wordings.hpp"
#include "flags/support/strings.hpp"
#include "os/machine/sysroot.hpp"
#include "workbench/late/late_check.hpp"
#include "workbench/late/late_wordings.hpp"

namespace minispot {

static void check_agents(const LateCheck& check) {
  const Flags& flags = check.flags;
  const JavaOption* debugger = nullptr;
  for (const JavaOption& agent : check.settings.agents) {
    const auto fail = [&](const std::string& words, const char* library, const std::string& cause) {
      check.messages.say({Message::Channel::error_stream, words, "", true});
      vm_exit_during_initialization(
          wording::agent_failed(flags.release(), "agent library failed Agent_OnLoad: {}", library), cause);
    };
    std::string_view text = agent.text;
    if (take_prefix(text, "-javaagent:")) {
      const std::string_view jar = take_until(text, '=');
      if (check.look_for(jar) == LateCheck::Found::nothing)
        fail(format("Error opening zip file or JAR manifest missing : {}", jar), "instrument",
             "There is no such file. " + came_from(agent));
    } else if (take_prefix(text, "-agentpath:")) {
      const std::string_view library = take_until(text, '=');
      if (!contains(library, "/") || check.look_for(library) != LateCheck::Found::nothing)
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
static void check_address_space(const LateCheck& check) {
  const Flags& flags = check.flags;
  const Machine& machine = check.machine;
  if (!machine.address_space_limit || machine.kind == Machine::Kind::process) return;
  const std::uint64_t limit = *machine.address_space_limit;
  const std::uint64_t with_code =
      32 * M + flags.ReservedCodeCacheSize;  // Its libraries take at least that much.
  const std::uint64_t with_heap = with_code + std::min(flags.MaxHeapSize, limit) + flags.MaxHeapSize / 512;
  const std::uint64_t with_classes =
      with_heap + (flags.UseCompressedClassPointers ? flags.CompressedClassSpaceSize : 0);

  // Java also maps its file of modules and its first stacks. With those, no JDK that was tried started in
  // less. Above that it may go either way, since malloc takes 64 MiB for a thread's arena whenever it can.
  const std::uint64_t least = with_classes + (flags.release().has_modules ? 224 * M : 0);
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
    check.messages.say(
        {Message::Channel::error_stream, "minispot: java may run out of address space. " + cause});
    return check.not_checked({"", "ulimit -v"},
                             "malloc and its threads' stacks leave it enough address space");
  }

  vm_exit_during_initialization(
      with_code > limit ? "Could not reserve enough space for code cache"
      : with_heap > limit
          ? wording::no_room_for_heap(flags.release(), "Could not reserve enough space for {} KB object heap",
                                      flags.MaxHeapSize / K)
          : wording::no_room_for_class_space(flags.release(),
                                             "Could not allocate compressed class space: {} bytes",
                                             flags.CompressedClassSpaceSize),
      cause);
}

// Measured with `java -XX:MaxMetaspaceSize=N -version`, which fails below these sizes.
static void check_metaspace_holds_first_classes(const LateCheck& check) {
  const Flags& flags = check.flags;
  const bool shares_classes =
      !check.settings.class_sharing || check.settings.class_sharing->text != "-Xshare:off";
  if (flags.MaxMetaspaceSize >= (shares_classes ? 128 * K : 2 * M + 64 * K)) return;
  vm_exit_during_initialization(
      "OutOfMemoryError: Metaspace",
      format("{} A size with no unit is in bytes, and the JDK's own first classes need more.",
             flags.who_set("MaxMetaspaceSize")));
}

static void check_security_manager(const Release& release, const std::string& value) {
  if (!release.knows_security_manager_words && (value == "allow" || value == "disallow")) {
    vm_exit_during_initialization(
        wording::no_security_manager_class(release,
                                           "java.lang.Error: Could not create SecurityManager\nCaused by: "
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

void check_runtime_start(const LateCheck& check) {
  const Flags& flags = check.flags;
  const VMSettings& settings = check.settings;
  if (flags.has_other_flags() || settings.class_sharing || !FLAG_IS_DEFAULT(SharedArchiveFile))
    check_class_sharing(check);
  check_agents(check);
  check_address_space(check);
  check_metaspace_holds_first_classes(check);
  if (!settings.module_options.empty()) check_module_options(check);
  if (flags.has_other_flags() || !settings.recordings.empty()) check_flight_recorder(check);
  if (const auto found = settings.system_properties.find("java.security.manager");
      found != settings.system_properties.end())
    check_security_manager(flags.release(), found->second);
}

}  // namespace minispot
