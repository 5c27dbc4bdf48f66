#include "launcher/java_launcher.hpp"

#include <malloc.h>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "launcher/help.hpp"
#include "launcher/java_command_line.hpp"
#include "launcher/own_options.hpp"
#include "launcher/programs/programs.hpp"
#include "launcher/show_settings.hpp"
#include "launcher/terminal.hpp"
#include "os/log/log_configuration.hpp"
#include "runtime/jni.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

namespace {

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
