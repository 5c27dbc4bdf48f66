#include "launcher/java_launcher.hpp"

#include <malloc.h>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "launcher/help.hpp"
#include "launcher/java_command_line.hpp"
#include "launcher/programs/programs.hpp"
#include "launcher/show_settings.hpp"
#include "launcher/terminal.hpp"
#include "launcher/workbench/rules/rules.hpp"
#include "os/log/log_configuration.hpp"
#include "runtime/jni.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

namespace {

using Program = int (*)(const std::vector<std::string>&);

// One of minispot's own options, which come before java's: "--name VALUE" or "--name=VALUE".
std::optional<std::string> take_own_option(std::vector<std::string>& arguments, const std::string& name,
                                           const char* needs) {
  if (arguments.empty() || (arguments[0] != name && !arguments[0].starts_with(name + '=')))
    return std::nullopt;
  const bool is_joined = arguments[0] != name;
  if (!is_joined && arguments.size() < 2) throw UsageError(format("{} needs {}", name, needs));
  std::string value = is_joined ? arguments[0].substr(name.size() + 1) : arguments[1];
  arguments.erase(arguments.begin(), arguments.begin() + (is_joined ? 1 : 2));
  return value;
}

JavaVMInitArgs take_own_options(std::vector<std::string>& arguments) {
  std::optional<std::string> rules = take_own_option(arguments, "--rules", "a file");
  const std::optional<std::string> jdk =
      take_own_option(arguments, "--jdk", "a release, such as 17 or 17.0.3");
  if (!rules) rules = take_own_option(arguments, "--rules", "a file");

  JavaVMInitArgs args{.release = jdk ? Release::named(*jdk) : Release(),
                      .environment = Environment::of_this_process()};
  if (jdk) print_error(wrap("minispot: ", args.release.caution()));
  if (rules) Rules::attach(Rules::read(*rules), args);
  return args;
}

Program find_program(const JavaCommandLine& line) {
  if (!line.main || !line.runs_main) return nullptr;
  if (!line.main_is_class) {
    throw UsageError(
        format("cannot run {}: minispot has no Java bytecode. Try `minispot flags -- ...`", line.main->text));
  }
  if (line.main->text == "Idle") return idle_main;
  if (line.main->text == "Churn") return churn_main;
  throw main_class_not_found(*line.main,
                             "The built-in programs are Idle and Churn. --help lists the commands.");
}

void print_version(JavaCommandLine::Version version, const Release& release) {
  if (version == JavaCommandLine::Version::not_asked) return;
  const std::string text =
      format("minispot version \"{}\"\nMinispot 64-Bit VM (JDK {} ergonomics, {} {})\n", MINISPOT_VERSION,
             release.name, release.is_edited ? "an unchecked edit of" : "as in", release.build);
  (version == JavaCommandLine::Version::on_stdout ? print : print_error)(text);
}

// Shuts the VM down however the program ends.
struct RunningVM {
  explicit RunningVM(const JavaVMInitArgs& args) {
    std::exception_ptr error;
    if (JNI_CreateJavaVM(args, error) != JNI_OK) std::rethrow_exception(error);
  }
  ~RunningVM() { DestroyJavaVM(); }
  RunningVM(const RunningVM&) = delete;
  RunningVM& operator=(const RunningVM&) = delete;
};

int JavaMain(const JavaVMInitArgs& args, const JavaCommandLine& line, Program program) {
  // The VM's threads seldom call malloc, and mapping an arena for each takes a tenth of a short run.
  mallopt(M_ARENA_MAX, 1);
  const RunningVM vm(args);
  print_error(not_modelled_note(Threads::flags()));
  if (line.show_settings) print_error(show_settings(*line.show_settings, Threads::flags()));
  print_version(line.version, args.release);
  return program != nullptr ? program(line.program_arguments) : 0;
}

}  // namespace

int JLI_Launch(std::vector<std::string> arguments) {
  JavaVMInitArgs args = take_own_options(arguments);
  Flags initial_flags(args.release);
  initial_flags.message_listener = print_message;
  const JavaCommandLine line = parse_java_command_line(arguments, args.environment, initial_flags);
  args.options = line.vm_options;
  if (line.main) {  // What jps shows.
    args.options.push_back(
        {format("-Dsun.java.command={} {}", line.main->text, join(line.program_arguments, " "))});
  }

  if (line.asks_for("-XX:+PrintFlagsInitial")) {
    print(flags_listing(initial_flags));
    return 0;
  }
  if (line.wants_help || line.asks_for("-Xlog:help")) {
    print(line.wants_help ? general_help() : log_help());
    return 0;
  }

  // Like java, it boots even with nothing to run, and only then says how it is used.
  const int status = JavaMain(args, line, find_program(line));
  if (line.main || !line.runs_main || line.version != JavaCommandLine::Version::not_asked) return status;
  print_error(general_help());
  return 2;
}

}  // namespace minispot
