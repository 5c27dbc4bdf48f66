#include "runtime/arguments.hpp"

#include <cstdlib>

#include "classfile/symbols.hpp"

namespace jvm {

static bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Takes the separator too.
static std::string take_until(std::string_view& text, char separator) {
  std::string taken(text.substr(0, text.find(separator)));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

void Arguments::parse(const std::vector<std::string>& options, const minispot::VMFlags& vm_flags) {
  flags = &vm_flags;
  const auto kilobytes = flags->get<std::size_t>("ThreadStackSize");
  stack_bytes = (kilobytes != 0 ? kilobytes : 1024) * 1024;
  const auto depth = flags->get<std::size_t>("MaxJavaStackTraceDepth");
  max_trace_depth = depth != 0 ? depth : SIZE_MAX;
  max_metaspace_bytes = flags->get<std::size_t>("MaxMetaspaceSize");

  set_default_properties();
  for (const std::string& option : options) {
    const bool is_from_launcher = option.starts_with("-Djava.class.path") ||
                                  option.starts_with("-Dsun.java.command") ||
                                  option.starts_with("-Dsun.java.launcher");
    if (!is_from_launcher) input.push_back(option);
    parse_option(option);
  }
  properties["java.home"] = jdk.home;
  if (flags->origin("MaxDirectMemorySize") != minispot::VMFlags::SetBy::default_value)
    properties["sun.nio.MaxDirectMemorySize"] = concat(flags->get<std::uint64_t>("MaxDirectMemorySize"));
}

// The JDK adds those of the platform itself.
void Arguments::set_default_properties() {
  const char* const library_path = std::getenv("LD_LIBRARY_PATH");
  const char* const class_path = std::getenv("CLASSPATH");
  properties = {
      {"java.vm.specification.name", "Java Virtual Machine Specification"},
      {"java.vm.specification.vendor", "Oracle Corporation"},
      {"java.vm.specification.version", jdk.version.substr(0, jdk.version.find('.'))},
      {"java.vm.name", "Minispot 64-Bit VM"},
      {"java.vm.vendor", "minispot"},
      {"java.vm.version", jdk.version},
      {"java.vm.info", "interpreted mode"},
      {"jdk.debug", "release"},
      {"java.class.path", class_path != nullptr ? class_path : ""},
      {"sun.boot.library.path", jdk.home + "/lib"},
      {"java.library.path", concat(library_path != nullptr ? concat(library_path, ":") : "",
                                   "/usr/java/packages/lib:" JVM_LIBRARY_FOLDER "/jni:" JVM_LIBRARY_FOLDER
                                   ":/usr/lib/jni:/usr/lib64:/lib64:/lib:/usr/lib")},
  };
}

void Arguments::parse_option(std::string_view option) {
  if (parse_module_option(option) || parse_assertion_option(option)) return;
  if (take_prefix(option, "-D")) {
    const std::string name = take_until(option, '=');
    const bool describes_vm = name.starts_with("java.vm.") || name == "jdk.debug";
    if (!describes_vm || !properties.contains(name)) properties[name] = option;
  } else if (take_prefix(option, "-Xbootclasspath/a:")) {
    add_boot_paths("", option);
    std::string& all = properties["jdk.boot.class.path.append"];
    all += concat(all.empty() ? "" : ":", option);
  } else if (option == "--enable-preview") {
    enables_preview = true;
  } else if (option.starts_with("-Xverify") || option.ends_with("BytecodeVerificationRemote")) {
    verifies_classes = option != "-Xverify:none" && !option.starts_with("-XX:-");
  } else if (option == "-XX:+ShowHiddenFrames" || option == "-XX:-ShowHiddenFrames") {
    shows_hidden_frames = option.starts_with("-XX:+");
  } else if (take_prefix(option, "--finalization=")) {
    runs_finalizers = option != "disabled";
  } else if (option.starts_with("-agent") || option.starts_with("-javaagent:") ||
             option.starts_with("-Xrun")) {
    throw minispot::BootError(concat("This VM cannot run agents: ", option));
  }
}

void Arguments::add_boot_paths(const std::string& module, std::string_view paths) {
  while (!paths.empty()) boot_paths[module].push_back(take_until(paths, ':'));
}

// The module system is written in Java, and gets its options as properties.
// One that may repeat gets a number.
bool Arguments::parse_module_option(std::string_view option) {
  static constexpr struct {
    std::string_view prefix;
    const char* property;
    bool repeats;
  } known[] = {
      {"--add-modules=", "jdk.module.addmods", true},
      {"--add-reads=", "jdk.module.addreads", true},
      {"--add-exports=", "jdk.module.addexports", true},
      {"--add-opens=", "jdk.module.addopens", true},
      {"--patch-module=", "jdk.module.patch", true},
      {"--enable-native-access=", "jdk.module.enable.native.access", true},
      {"--illegal-native-access=", "jdk.module.illegal.native.access", false},
      {"--limit-modules=", "jdk.module.limitmods", false},
      {"--module-path=", "jdk.module.path", false},
      {"--upgrade-module-path=", "jdk.module.upgrade.path", false},
      {"--sun-misc-unsafe-memory-access=", "sun.misc.unsafe.memory.access", false},
  };
  for (const auto& [prefix, property, repeats] : known) {
    if (!take_prefix(option, prefix)) continue;
    properties[repeats ? concat(property, ".", _times_given[property]++) : property] = option;
    if (prefix == "--patch-module=") {
      const std::string module = take_until(option, '=');
      add_boot_paths(module, option);
    }
    return true;
  }
  return false;
}

bool Arguments::parse_assertion_option(std::string_view option) {
  const std::string word = take_until(option, ':');
  const bool enables = word.starts_with("-e");
  if (word == "-esa" || word == "-dsa" || word == "-enablesystemassertions" ||
      word == "-disablesystemassertions") {
    system_assertions = enables;
  } else if (word != "-ea" && word != "-da" && word != "-enableassertions" && word != "-disableassertions") {
    return false;
  } else if (option.empty()) {
    user_assertions = enables;
  } else {
    const bool is_package = option.ends_with("...");
    assertion_rules.push_back(
        {std::string(option.substr(0, option.size() - (is_package ? 3 : 0))), is_package, enables});
  }
  return true;
}

// The rule with the longest name wins, and of two such the later.
bool Arguments::wants_assertions(const std::string& class_name, bool is_boot_class) const {
  const AssertionRule* best = nullptr;
  for (const AssertionRule& rule : assertion_rules) {
    const bool applies = !rule.is_package    ? class_name == rule.name
                         : rule.name.empty() ? class_name.find('.') == std::string::npos
                                             : class_name.starts_with(rule.name + ".");
    if (applies && (best == nullptr || rule.name.size() >= best->name.size())) best = &rule;
  }
  return best != nullptr ? best->enables : is_boot_class ? system_assertions : user_assertions;
}

}  // namespace jvm
