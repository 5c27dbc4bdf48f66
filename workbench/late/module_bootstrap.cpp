// The options of the module system, which java's class ModuleBootstrap acts on once the VM runs.
//
// A module is observable if java can find it, in the JDK or on the module path. It is resolved if it is in
// use: a root, or required by one. A root that is not observable stops java. An option such as --add-opens
// that names a module which is not resolved only gets a warning.
#include <algorithm>
#include <set>

#include "flags/support/strings.hpp"
#include "workbench/late/jdk_modules.hpp"
#include "workbench/late/late_check.hpp"

namespace minispot {

namespace {

using Names = std::set<std::string_view>;

// Java drops the empty items of a list.
std::vector<std::string_view> items_of(std::string_view list, char separator = ',') {
  std::vector<std::string_view> items = split(list, separator);
  std::erase(items, "");
  return items;
}

class ModuleBootstrap {
 public:
  explicit ModuleBootstrap(const LateCheck& check) : _check(check) {
    for (const JavaOption& option : check.settings.module_options) {
      std::string_view value = option.text;
      const std::string_view name = take_until(value, '=');
      _options.push_back({name, value, option});
    }
  }

  void check() {
    check_reserved_properties();
    check_patches();
    check_modes();
    resolve();
    for (const Option& option : named("--patch-module")) is_known(option, module_patched_by(option), true);
    for (const Option& option : named("--add-reads")) check_reads(option);
    for (const Option& option : named("--add-exports")) check_exports(option);
    for (const Option& option : named("--add-opens")) check_exports(option);
    for (const Option& option : named("--enable-native-access")) check_targets(option, option.value);
  }

 private:
  struct Option {
    std::string_view name;
    std::string_view value;
    const JavaOption& written;
  };

  std::vector<Option> named(std::string_view name) const {
    std::vector<Option> found;
    for (const Option& option : _options) {
      if (option.name == name) found.push_back(option);
    }
    return found;
  }

  std::optional<Option> last_named(std::string_view name) const {
    const std::vector<Option> found = named(name);
    return found.empty() ? std::nullopt : std::optional(found.back());
  }

  static std::string_view module_patched_by(const Option& patch) {
    return patch.value.substr(0, patch.value.find('='));
  }

  [[noreturn]] static void refuse(const Option& option, const std::string& exception,
                                  const std::string& hint) {
    throw StartupError(StartupError::Kind::boot_layer, exception,
                       format("{} {}", came_from(option.written), hint));
  }

  // ---- Options that are wrong whatever the modules ----

  // The VM hands the module options on in these properties, so it takes none of them from the user.
  void check_reserved_properties() const {
    for (const Option& option : _options) {
      std::string_view name = option.name;
      if (!take_prefix(name, "-Djdk.module.")) continue;
      const bool is_reserved =
          name == "upgrade.path" ||
          std::ranges::count(split("addexports,addreads,addopens,patch,addmods,limitmods,path", ','),
                             take_until(name, '.')) != 0;
      if (!is_reserved) continue;
      _check.passes_over(
          option.written,
          {Message::Channel::vm_warning,
           "Ignoring system property options whose names match the '-Djdk.module.*'. names that "
           "are reserved for internal use."},
          "that property is reserved for the VM");
    }
  }

  void check_patches() const {
    Names patched;
    for (const Option& option : named("--patch-module")) {
      if (!contains(option.value, "="))
        fail_to_create_vm("Missing '=' in --patch-module specification", came_from(option.written));
      const std::string_view module = module_patched_by(option);
      const bool is_first = patched.insert(module).second;
      if (!is_first && module == "java.base")
        vm_exit_during_initialization("Cannot specify java.base more than once to --patch-module",
                                      came_from(option.written));
      take_apart(option, ':');
      if (!is_first) {
        refuse(option,
               format("java.lang.RuntimeException: {} specified more than once to --patch-module", module),
               "Give one list of paths, parted by colons.");
      }
    }
  }

  void check_modes() const {
    const std::pair<const char*, const char*> modes[] = {
        {"--illegal-access", "permit,warn,debug,deny"},
        {"--illegal-native-access", "allow,warn,deny"},
        {"--illegal-final-field-mutation", "allow,warn,debug,deny"},
        {"--sun-misc-unsafe-memory-access", "allow,warn,debug,deny"}};
    for (const auto& [name, values] : modes) {
      const std::optional<Option> option = last_named(name);
      if (!option || std::ranges::count(split(values, ','), option->value) != 0) continue;
      const std::string words = format("Value specified to {} not recognized: '{}'", name, option->value);
      const std::string hint = format("It takes one of {}.", values);
      if (contains(name, "unsafe"))
        fail_to_create_vm(words, format("{} {}", came_from(option->written), hint));
      refuse(*option, "java.lang.RuntimeException: " + words, hint);
    }
  }

  // Returns the two sides of SOURCE=TARGETS.
  static std::pair<std::string_view, std::string_view> take_apart(const Option& option,
                                                                  char separator = ',') {
    std::string_view targets = option.value;
    const std::string_view source = take_until(targets, '=');
    const char* hint =
        separator == ',' ? "For code on the class path, end it with =ALL-UNNAMED." : "It needs a path.";
    if (source.empty() || targets.empty()) {
      refuse(option,
             format("java.lang.RuntimeException: Unable to parse {} <module>=<value>: {}", option.name,
                    option.value),
             hint);
    }
    if (items_of(targets, separator).empty())
      refuse(option,
             format("java.lang.RuntimeException: Target must be specified: {} {}", option.name, option.value),
             hint);
    return {source, targets};
  }

  // ---- Resolving ----

  // A running java has found all of its modules, perhaps in an image that jlink made.
  bool may_have_other_modules() const {
    if (_check.machine.kind == Machine::Kind::process) return true;
    for (const char* name : {"--module-path", "--upgrade-module-path"}) {
      const std::optional<Option> option = last_named(name);
      for (const std::string_view path : split(option ? option->value : "", ':')) {
        if (_check.look_for(path.empty() ? "." : path) != LateCheck::Found::nothing) return true;
      }
    }
    return false;
  }

  // Null for a module that is not the JDK's.
  const JdkModule* find_root(const Option& option, std::string_view name) {
    if (const JdkModule* module = JdkModule::find(name, _jdk)) return module;
    if (!_may_have_other_modules) {
      const Updates holders = JdkModule::releases_with(name);
      refuse(option, format("java.lang.module.FindException: Module {} not found", name),
             holders.empty() ? "The JDK has no such module, and there is no module path to find it on."
                             : format("That module is in {} only.", describe(holders)));
    }
    _check.not_checked(option.written, format("the module {} is on the module path", name));
    _is_graph_known = false;
    return nullptr;
  }

  void add_with_requirements(const JdkModule& module, Names& names) const {
    if (!names.insert(module.name).second) return;
    for (const std::string_view required : module.requirements)
      add_with_requirements(*JdkModule::find(required, _jdk), names);
  }

  // Without a main module, the roots are the JDK's usual modules and those of --add-modules.
  void resolve() {
    _may_have_other_modules = may_have_other_modules();
    const std::optional<Option> main = last_named("-Djdk.module.main");
    const std::optional<Option> limit = last_named("--limit-modules");
    _is_graph_known = !main && !limit;
    if (main && !_may_have_other_modules && JdkModule::find(main->value, _jdk) == nullptr) {
      _check.not_checked(
          {format("--module={}", main->value), main->written.source},
          format("jlink has put the module {} into the JDK, since there is no module path", main->value));
      _may_have_other_modules = true;
    }

    Names observable;
    bool is_limit_known = limit.has_value();
    for (const std::string_view name : items_of(limit ? limit->value : "")) {
      const JdkModule* module = find_root(*limit, trim(name));
      if (module != nullptr) add_with_requirements(*module, observable);
      if (module == nullptr) is_limit_known = false;
    }

    std::vector<std::pair<Option, const JdkModule*>> added;
    for (const Option& option : named("--add-modules")) {
      for (const std::string_view name : items_of(option.value)) {
        if (name == "ALL-DEFAULT" || (name == "ALL-MODULE-PATH" && !_may_have_other_modules)) continue;
        if (name == "ALL-SYSTEM" && !limit) {
          for (const JdkModule* module : JdkModule::all(_jdk)) added.emplace_back(option, module);
        } else if (name == "ALL-SYSTEM" || name == "ALL-MODULE-PATH") {
          _is_graph_known = false;
        } else if (const JdkModule* module = find_root(option, name)) {
          added.emplace_back(option, module);
          observable.insert(module->name);
        }
      }
    }

    for (const auto& [option, module] : added) {
      for (const std::string_view required : module->requirements) {
        if (!is_limit_known || observable.contains(required)) continue;
        refuse(option,
               format("java.lang.module.FindException: Module {} not found, required by {}", required,
                      module->name),
               format("{} hides it.", limit->written.text));
      }
      add_with_requirements(*module, _resolved);
    }
    if (is_limit_known && !main) _observable = observable;
    warn_of_incubator_modules();
  }

  void warn_of_incubator_modules() const {
    std::vector<std::string> names;
    for (const std::string_view name : _resolved) {
      if (name.starts_with("jdk.incubator.")) names.emplace_back(name);
    }
    if (!names.empty())
      messages.say(
          {Message::Channel::error_stream, "WARNING: Using incubator modules: " + join(names, ", ")});
  }

  // ---- Options that open one module to another ----

  bool may_be_resolved(const JdkModule& module) const {
    return module.is_resolved_by_default || _resolved.contains(module.name) || !_is_graph_known;
  }

  bool is_patched(std::string_view module) const {
    return std::ranges::any_of(named("--patch-module"),
                               [&](const Option& option) { return module_patched_by(option) == module; });
  }

  // False, with java's warning, only for a module that is sure not to be resolved.
  bool is_known(const Option& option, std::string_view name, bool is_all_of_option) const {
    const JdkModule* module = JdkModule::find(name, _jdk);
    const bool is_hidden = _observable && !_observable->contains(name);
    if (module == nullptr ? _may_have_other_modules : !is_hidden && may_be_resolved(*module)) return true;
    const Message warning{Message::Channel::error_stream,
                          format("WARNING: Unknown module: {} specified to {}", name, option.name)};
    if (!is_all_of_option) {
      messages.say(warning);
    } else {
      _check.passes_over(option.written, warning,
                         module == nullptr ? format("there is no module {}", name)
                         : is_hidden       ? format("--limit-modules hides {}", name)
                                           : format("{} is in use only if --add-modules names it", name));
    }
    return false;
  }

  void check_targets(const Option& option, std::string_view list) const {
    const std::vector<std::string_view> targets = items_of(list);
    for (const std::string_view target : targets) {
      if (target != "ALL-UNNAMED") is_known(option, target, targets.size() == 1);
    }
  }

  void check_reads(const Option& option) const {
    const auto [module, targets] = take_apart(option);
    if (is_known(option, module, true)) check_targets(option, targets);
  }

  void check_exports(const Option& option) const {
    if (option.value.empty() && flags.release().drops_empty_module_option) return;
    auto [source, targets] = take_apart(option);
    const std::string_view as_written = source;
    while (source.ends_with('/')) source.remove_suffix(1);
    const std::vector<std::string_view> parts = split(source, '/');
    if (parts.size() != 2 || parts[0].empty()) {
      refuse(option,
             format("java.lang.RuntimeException: Unable to parse {} <module>/<package>: {}", option.name,
                    as_written),
             "It needs one module and one package, as in java.base/java.lang.");
    }
    if (!is_known(option, parts[0], true)) return;

    // A patch can add packages, and a module that may not be resolved would get another warning.
    const JdkModule* module = JdkModule::find(parts[0], _jdk);
    const bool is_sure = module != nullptr && (_is_graph_known || module->name == "java.base") &&
                         !is_patched(module->name) && named("--upgrade-module-path").empty();
    if (!is_sure || std::ranges::count(module->packages, parts[1]) != 0)
      return check_targets(option, targets);
    _check.passes_over(
        option.written,
        {Message::Channel::error_stream, format("WARNING: package {} not in {}", parts[1], parts[0])},
        format("{} has no package {} in this release", parts[0], parts[1]));
  }

  const LateCheck& _check;
  Flags& flags = _check.flags;
  const Messages& messages = _check.messages;
  Jdk _jdk = flags.release().jdk;
  std::vector<Option> _options;
  bool _may_have_other_modules = false;
  bool _is_graph_known = true;  // Whether the JDK's resolved modules are just the usual ones and `_resolved`.
  Names _resolved;
  std::optional<Names> _observable;  // Only under a --limit-modules that names none but the JDK's.
};

}  // namespace

void check_module_options(const LateCheck& check) { ModuleBootstrap(check).check(); }

}  // namespace minispot
