#include "launcher/java.hpp"

#include <malloc.h>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "launcher/java_command_line.hpp"
#include "launcher/programs/programs.hpp"
#include "launcher/show_settings.hpp"
#include "launcher/terminal.hpp"
#include "os/log/log_configuration.hpp"
#include "runtime/jni.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

std::string log_help() {
  return R"(Usage: -Xlog[:[SELECTIONS][:[OUTPUT][:[DECORATORS][:OPTIONS]]]], or -Xlog:disable

SELECTIONS  TAG[+TAG...][*][=LEVEL], with commas between. Without the star, a
            line must have just those tags.
TAG         boot, startuptime, os, container, thread, gc, init, heap and
            safepoint have lines here. The JDK's other tags are accepted.
LEVEL       off, trace, debug, info (the default), warning, error
OUTPUT      stdout (the default), stderr, or file=PATH with %p, %t and %hn
DECORATORS  time, utctime, uptime, timemillis, uptimemillis, timenanos,
            uptimenanos, hostname, pid, tid, level, tags, or none
OPTIONS     filecount=5,filesize=20m

Example:
  minispot -Xlog:gc*,os+container=trace:stderr:uptime -version
)";
}

void print_version(JavaCommandLine::Version version, const Release& release) {
  if (version == JavaCommandLine::Version::not_asked) return;
  const std::string text =
      format("minispot version \"{}\"\nMinispot 64-Bit VM (JDK {} ergonomics, {} {})\n", MINISPOT_VERSION,
             release.name, release.is_edited ? "an unchecked edit of" : "as in", release.build);
  (version == JavaCommandLine::Version::on_stdout ? print : print_error)(text);
}

// Returns the built-in program that stands for the main class, or null if there is nothing to run.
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

// java runs this on a new thread, so that -Xss can size the main thread's stack. minispot stays on the first,
// so that a backtrace from anywhere in the boot leads back to main.
int JavaMain(const JavaVMInitArgs& args, const JavaCommandLine& line, Program program) {
  // The VM's threads seldom call malloc, and mapping an arena for each takes a tenth of a short run.
  mallopt(M_ARENA_MAX, 1);
  const RunningVM running(args);
  print_error(not_modelled_note(vm().flags));
  if (line.show_settings) print_error(show_settings(*line.show_settings, vm().system));
  print_version(line.version, args.release);
  return program != nullptr ? program(line.program_arguments) : 0;
}

}  // namespace

int JLI_Launch(JavaVMInitArgs args, const std::vector<std::string>& arguments, std::string (*usage)()) {
  Flags initial_flags(args.release);
  const JavaCommandLine line = parse_java_command_line(arguments, args.environment, initial_flags,
                                                       Messages(initial_flags, print_message));
  args.options = line.vm_options;
  if (line.main) {  // jps shows this property as the name of the program.
    args.options.push_back(
        {format("-Dsun.java.command={} {}", line.main->text, join(line.program_arguments, " "))});
  }

  if (line.asks_for("-XX:+PrintFlagsInitial")) {
    print(flags_listing(initial_flags));
    return 0;
  }
  if (line.wants_help || line.asks_for("-Xlog:help")) {
    print(line.wants_help ? usage() : log_help());
    return 0;
  }

  // Like java, it boots even with nothing to run, and only then says how it is used.
  const int status = JavaMain(args, line, find_program(line));
  if (line.main || !line.runs_main || line.version != JavaCommandLine::Version::not_asked) return status;
  print_error(usage());
  return 2;
}

}  // namespace minispot
