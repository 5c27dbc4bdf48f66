// The public header's VM and flags, over Threads::create_vm.

#include <list>

#include "flags/support/strings.hpp"
#include "gc/oop.hpp"
#include "runtime/api/guest.hpp"
#include "runtime/arguments/option_sources.hpp"
#include "runtime/arguments/prediction.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/services/shutdown.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

static_assert(std::is_same_v<VMFlags::Value, FlagValue>);

bool is_number(const FlagValue& value) {
  return !std::holds_alternative<bool>(value) && !std::holds_alternative<std::string>(value);
}

// A FlagSpec only points at its texts. This holds them.
struct DeclaredFlag {
  explicit DeclaredFlag(const OwnFlag& flag)
      : name(flag.name), default_value(exact_text(flag.default_value)), description(flag.description) {
    constexpr std::array types{"bool", "intx", "uintx", "double", "ccstr"};  // In the order of FlagValue.
    if (flag.range) {
      if (!is_number(flag.default_value) || !is_number(flag.range->first) || !is_number(flag.range->second)) {
        throw BootError("the range of the flag " + name + " needs numbers");
      }
      min = exact_text(flag.range->first);
      max = exact_text(flag.range->second);
    }
    spec = {name, types.at(flag.default_value.index()), default_value, "product", min, max, description};
  }
  DeclaredFlag(const DeclaredFlag&) = delete;

  std::string name, default_value, description, min, max;
  FlagSpec spec;
};

const FlagSpec& spec_of(const Flags& flags, const std::string& name) {
  if (const FlagSpec* spec = flags.find(name)) return *spec;
  throw std::invalid_argument(format("JDK {} has no flag {}", flags.release().name, name));
}

// The suspend signal is the process's business, whatever the language.
Environment environment_for(const VMOptions& options) {
  Environment environment = Environment::of_this_process();
  if (!options.read_java_environment) {
    std::erase_if(environment.variables, [](const auto& entry) { return entry.first != "_JAVA_SR_SIGNUM"; });
  }
  return environment;
}

// So that a program's tests can run under other flags, with no code for it.
void add_options_of_environment(std::vector<JavaOption>& options) {
  const char* const text = secure_getenv("MINISPOT_OPTIONS");
  const auto more = split_options(text != nullptr ? text : "", "MINISPOT_OPTIONS", false);
  if (!more) throw BootError("Unmatched quote in MINISPOT_OPTIONS");
  options.insert(options.end(), more->begin(), more->end());
}

// HotSpot's names say which flags make it write, check or run something. The others only tune it.
bool promises_action(std::string_view flag) {
  if (flag == "DumpPerfMapAtExit") return false;  // A CodeBlob does that.
  constexpr std::array parts{"Print",
                             "Trace",
                             "Log",
                             "Verify",
                             "Dump",
                             "OnError",
                             "OnOutOfMemoryError",
                             "ErrorFile",
                             "AbortVMOn",
                             "PauseAt",
                             "FlightRecord",
                             "Tracking",
                             "Save",
                             "AtExit",
                             "CheckJNI",
                             "ManagementServer",
                             "CreateSharedArchive",
                             "AOTCacheOutput"};
  const bool has_effect = flag == "PrintGC" || flag == "PrintGCDetails";  // Both stand for -Xlog:gc.
  return !has_effect && !contains(flag, "StackTrace") && !contains(flag, "Logic") &&
         std::ranges::any_of(parts, [&](const char* part) { return contains(flag, part); });
}

// A user who waits for a heap dump that never comes must be told. A flag that is turned off promises nothing.
void warn_of_options_without_effect(const Arguments& arguments, const VMOptions& options) {
  const Flags& flags = arguments.system.flags;
  std::vector<std::string> names;
  for (const FlagSpec* spec : flags.not_modelled()) {
    const std::string value = exact_text(flags.value(spec->name));
    if (promises_action(spec->name) && value != "false" && value != "off" && value != "0" && !value.empty() &&
        std::ranges::count(options.implemented_flags, spec->name) == 0)
      names.emplace_back(spec->name);
  }
  for (const JavaOption& agent : arguments.settings.agents) names.push_back(printable(agent.text));
  if (!names.empty())
    arguments.system.messages.warning(
        format("Accepted, but without effect in this VM: {}", join(names, ", ")));
}

}  // namespace

VMFlags::Value VMFlags::value(const std::string& name) const {
  return _flags.value(spec_of(_flags, name).name);
}

VMFlags::SetBy VMFlags::origin(const std::string& name) const {
  switch (_flags.origin(spec_of(_flags, name).name)) {
    case Origin::ATTACH_ON_DEMAND:  // A user's choice too.
    case Origin::COMMAND_LINE: return SetBy::command_line;
    case Origin::ENVIRON_VAR: return SetBy::environment;
    case Origin::JIMAGE_RESOURCE:
    case Origin::CONFIG_FILE: return SetBy::config_file;
    case Origin::ERGONOMIC: return SetBy::ergonomics;
    case Origin::DEFAULT: break;
  }
  return SetBy::default_value;
}

void VMFlags::set_ergonomic(const std::string& name, const Value& value, const std::string& reason) {
  const FlagSpec& spec = spec_of(_flags, name);
  const std::string text = exact_text(value);
  const bool type_fits =
      is_number(value) ? is_number(this->value(name)) : value.index() == this->value(name).index();

  // A number that changes on its way into the flag's type, such as -1 for a size, does not fit either.
  const bool fits = type_fits && (spec.type == "double" || exact_text(spec.value_of(text)) == text);
  if (!fits || !spec.in_range(spec.value_of(text))) {
    throw std::invalid_argument(format("the {} flag {} cannot be {}", spec.type, name, text));
  }
  _flags.set(spec.name, spec.value_of(text), Origin::ERGONOMIC, Text("{}", reason), MINISPOT_HERE);
}

struct VM::State {
  std::list<DeclaredFlag> own_flags;
  std::unique_ptr<const VMFlags> flags;
  std::int64_t main_thread = 0;
};

VM::VM(const VMOptions& options) : _state(std::make_unique<State>()) {
  try {
    check_declared_encoding();
    JavaVMInitArgs args{.release = Release::named(options.release), .environment = environment_for(options)};
    args.owns_process = false;
    for (const std::string& argument : options.arguments) args.options.push_back({argument});
    add_options_of_environment(args.options);
    for (const OwnFlag& flag : options.own_flags)
      args.own_flags.push_back(&_state->own_flags.emplace_back(flag).spec);
    // The hook is promised the JDK's values to read, and the JDK's rules must then follow the hook's values.
    // So the hook works on a rehearsal, and what it sets there is imposed on the real flags.
    const auto run_hook = [&](Arguments& arguments) {
      const SystemView& system = arguments.system;
      Flags trial = arguments.rehearse().flags;
      trial.recording = true;
      const std::size_t first = trial.decisions().size();
      VMFlags writable(trial);
      options.ergonomics(writable, system.initial_active_processor_count, system.physical_memory);
      for (const Decision& it : std::span(trial.decisions()).subspan(first))
        system.flags.impose(it.subject, it.write.value().new_value, it.reason, it.where);
    };
    if (options.ergonomics) args.own_rules = run_hook;
    args.check_sizes = [&](Arguments& arguments) { warn_of_options_without_effect(arguments, options); };
    Guest::watch_for_forks();
    Threads::boot(args);
  } catch (const StartupError& error) {
    throw BootError(error.cause().empty() ? error.what() : format("{}\n{}", error.what(), error.cause()));
  } catch (const UsageError& error) {
    throw BootError(error.what());
  }
  Guest::watch_for_process_end();
  _state->flags.reset(new VMFlags(vm().flags));
  _state->main_thread = Mutators::current()->id();
}

// exit() destroys a static VM on whichever thread calls it. If that thread could never see the VM's end,
// only the hooks run, and the VM lasts until the process is gone.
VM::~VM() {
  if (Threads::is_forked_child()) return;
  const auto would_wait_for_main_thread = [&] {
    if (current_thread_id() == _state->main_thread) return false;
    const ThreadsLocker locker;
    return Threads::find(_state->main_thread) != nullptr;
  };
  const OSThread* const caller = OSThread::current();
  if (VMThread::is_current() || (caller != nullptr && !caller->is_attached()) ||
      would_wait_for_main_thread()) {
    Shutdown::run_hooks_before_exit();
    [[maybe_unused]] static const State* const volatile kept = _state.release();  // The flags point into it.
    return;
  }
  Guest::stop_watching_for_process_end();
  Threads::destroy_vm();
}

const VMFlags& VM::flags() const { return *_state->flags; }

}  // namespace minispot
