// Saves a machine as a sysroot. Format 1 is described in docs/commands.md.
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>

#include "launcher/terminal.hpp"
#include "os/machine/sysroot.hpp"
#include "workbench/command.hpp"
#include "workbench/json.hpp"
#include "workbench/machine_files.hpp"

namespace minispot {

namespace {

namespace fs = std::filesystem;

// Writes beside the target and then renames, so that the target is whole or absent.
void save(const MachineFiles& files, const fs::path& target) {
  sigset_t endings;
  sigemptyset(&endings);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) sigaddset(&endings, signal);
  sigprocmask(SIG_BLOCK, &endings, nullptr);  // The process ends soon anyway.

  const fs::path draft = format("{}.partial-{}", target.string(), getpid());
  if (mkdir(draft.c_str(), 0777) != 0)
    throw UsageError(format("cannot create {}: {}", target.string(), std::strerror(errno)));
  try {
    write_files(files, draft);
    fs::rename(draft, target);  // Fails if anything with content has appeared there meanwhile.
  } catch (const fs::filesystem_error& error) {
    fs::remove_all(draft);
    throw UsageError(format("cannot write {}: {}", target.string(), error.code().message()));
  }
}

int run_capture(const Request& request) {
  if (request.operands.size() != 1 || request.operands[0].empty())
    throw UsageError("`capture` needs one folder to create: minispot capture DIR");
  fs::path target = request.operands[0];
  if (!target.has_filename()) target = target.parent_path();
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(target, ignored)))
    throw UsageError(format("{} exists already, and `capture` never overwrites", target.string()));

  const MachineFiles files = files_of(Machine::live());
  save(files, target);

  if (request.has("json")) {
    Json names = Json::array();
    for (const auto& [path, text] : files) names.add(path.substr(1));
    print(Json::object()
              .set("folder", target.string())
              .set("format", capture_format)
              .set("files", names)
              .indented());
  } else {
    print(wrap(
        "", format("Saved {} files in {}. Give that folder to --sysroot.", files.size(), target.string())));
  }
  return 0;
}

constexpr CommandOption capture_options[] = {json_option};

}  // namespace

const Command capture_command{
    .name = "capture",
    .summary = "save this machine as a sysroot",
    .operands = " DIR",
    .description =
        "Saves what the JDKs read of this machine in the new folder DIR, which gives the same "
        "answers anywhere through --sysroot. It holds the architecture, CPU and memory sizes, cgroup mounts, "
        "paths and limits, "
        "and nothing else: no other mount, no environment.",
    .example = "minispot capture pod-41 && minispot check --sysroot pod-41",
    .takes_machine = false,
    .options = capture_options,
    .run = run_capture,
};

}  // namespace minispot
