#include "workbench/deploy/process/running_java.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "os/machine/files.hpp"
#include "os/machine/proc_files.hpp"
#include "runtime/arguments/option_sources.hpp"
#include "workbench/deploy/process/jstat_counters.hpp"
#include "workbench/deploy/process/process.hpp"
#include "workbench/deploy/process/secrets.hpp"
#include "workbench/image_options.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

constexpr std::string_view deleted_mark = " (deleted)";

// A start script often stays as the parent of its java, and is then process 1 of the container.
std::string hint_at_child(const RunningProcess& process) {
  const std::string children =
      read_kernel_file(format("/proc/{0}/task/{0}/children", process.pid())).value_or("");
  for (std::string_view rest = children; !trim(rest).empty();) {
    const std::string_view child = take_word(rest);
    if (read_kernel_file(format("/proc/{}/comm", child)) == "java\n")
      return format(" Its child {} is one.", child);
  }
  return "";
}

// Any other launcher, such as javac or jsvc, hands the VM options that its command line does not show.
std::string jvm_library_of(const RunningProcess& process) {
  const std::string program = std::filesystem::path(process.executable()).filename();
  const std::optional<std::string> library = process.mapped_file("/libjvm.so");
  if (!library) {
    throw UsageError(
        format("process {} ({}) is not a running java.{}", process.pid(), program, hint_at_child(process)));
  }
  if (process.mapped_file("/libj9vm"))
    throw UsageError(format("process {} runs OpenJ9, and minispot knows only HotSpot", process.pid()));
  if (program != "java" && program != format("java{}", deleted_mark)) {
    throw UsageError(
        format("process {} has a JVM, but {} started it and not java, so its options cannot be read",
               process.pid(), program));
  }
  return *library;
}

// The library is in lib/server of the JDK, or in jre/lib/amd64/server of JDK 8. If it has been deleted, the
// JDK was upgraded under the process, and the file called "release" tells of the new one.
std::string version_in_release_file(const RunningProcess& process, const std::string& library) {
  if (library.ends_with(deleted_mark)) return "";
  std::filesystem::path folder = std::filesystem::path(library).parent_path();
  for (int up = 0; up < 4; up++) {
    folder = folder.parent_path();
    const std::optional<std::string> file = process.locate(folder / "release");
    const std::string text = file ? read_file(*file, max_option_file_size).value_or("") : "";
    std::string version(value_after(text, "JAVA_VERSION=").value_or(""));
    std::erase(version, '"');
    if (!version.empty()) return version;
  }
  return "";
}

std::string release_of(const RunningProcess& process, const std::string& library,
                       const JstatCounters& counters) {
  std::string version = counters.java_version();
  if (version.empty()) version = version_in_release_file(process, library);
  version.resize(std::min(version.find_first_not_of("0123456789._"), version.size()));  // As in "26-ea".
  if (version.empty()) {
    throw UsageError(
        format("process {} has no jstat counters, and {} has no file called release beside it. "
               "Name its release with --jdk.",
               process.pid(), library));
  }
  return parse_number<int>(version) ? version + ".0.0" : version;  // "21" alone would mean its latest update.
}

// The image of modules lies one folder above the library. JDK 8 has none.
std::string built_in_options(const RunningProcess& process, const std::string& library) {
  const std::string image = std::filesystem::path(library).parent_path().parent_path() / "modules";
  if (!process.mapped_file("/lib/modules") && !process.locate(image)) return "";
  return options_in_image(library.ends_with(deleted_mark) ? "" : process.locate(image).value_or(""), image);
}

// Each file is read once, and kept without its secrets.
class FilesOfOptions {
 public:
  explicit FilesOfOptions(RunningProcess process) : _process(std::move(process)) {}

  const std::string& text_of(const std::string& path) {
    if (const auto known = _texts.find(path); known != _texts.end()) return known->second;
    std::string text = read_as_it_is(path);
    if (secrets.vm_options_files.contains(path)) {
      text = secrets.hide_in_vm_options(text);
    } else if (!secrets.flags_files.contains(path)) {  // Such a file cannot set a property.
      text = secrets.hide_in_argument_file(std::move(text));
    }
    return _texts[path] = std::move(text);
  }

  Secrets secrets;

 private:
  // Java has read the file, so one that is missing now is no reason for it to refuse.
  std::string read_as_it_is(const std::string& path) const {
    const std::optional<std::string> file = _process.locate(path);
    std::optional<std::string> text = file ? read_file(*file, max_option_file_size) : std::nullopt;
    struct stat status{};
    if (!text || stat(file->c_str(), &status) != 0) {
      throw UsageError(format("process {} took options from {}, which cannot be read again: {}",
                              _process.pid(), path,
                              file ? std::strerror(errno) : "it is gone, or is no regular file"));
    }
    if (std::chrono::system_clock::from_time_t(status.st_mtime) >
        _process.start_time() + std::chrono::seconds(1)) {
      print_error(wrap("minispot: ", format("{} has changed since process {} started. The answer is for the "
                                            "file as it is now.",
                                            path, _process.pid())));
    }
    return std::move(*text);
  }

  RunningProcess _process;
  std::map<std::string, std::string> _texts;
};

// Only the variables that java itself reads are kept.
Environment environment_of(const RunningProcess& process, const Release& release, Secrets& secrets) {
  Environment environment;
  for (const std::string& setting : process.words("environ")) {
    std::string_view value = setting;
    const std::string name(take_until(value, '='));
    if (name == "JDK_JAVA_OPTIONS") {
      environment.variables.emplace(name, secrets.hide_in_launcher_variable(value));
    } else if (name == "JAVA_TOOL_OPTIONS" || name == "_JAVA_OPTIONS") {
      // Hiding makes the text shorter, which must not bring into reach what that release never read.
      if (release.cuts_option_variables_short) value = value.substr(0, 1023);
      environment.variables.emplace(name, secrets.hide_in_vm_options(value));
    }
  }
  return environment;
}

void refuse_rivals(const Request& request) {
  for (const char* other : {"file", "env", "sysroot"}) {
    if (request.has(other))
      throw UsageError(format("--pid cannot go with --{}: the process has its own", other));
  }
  if (!request.java_words.empty())
    throw UsageError("--pid cannot go with options after \"--\": the process has its own");
}

}  // namespace

Request ask_about_running_java(Request request) {
  refuse_rivals(request);
  const RunningProcess process(*request.get("pid"));
  const std::string library = jvm_library_of(process);
  const JstatCounters counters(process);
  if (!request.has("jdk")) request.options["jdk"] = release_of(process, library, counters);
  request.machine = std::make_shared<const Machine>(process.machine());

  const auto files = std::make_shared<FilesOfOptions>(process);
  request.environment = environment_of(process, requested_release(request), files->secrets);
  request.environment.image_options =
      split_image_options(files->secrets.hide_in_vm_options(built_in_options(process, library)));
  request.environment.option_files = [files](const std::string& path) { return files->text_of(path); };
  const std::vector<std::string> words = process.words("cmdline");
  for (std::size_t i = 1; i < words.size(); i++)
    request.java_words.push_back(files->secrets.hide_in_word(words[i]));

  request.options.emplace("threads", std::to_string(process.status("Threads:")));
  if (const auto classes = counters.loaded_classes())
    request.options.emplace("classes", std::to_string(*classes));
  return request;
}

}  // namespace minispot
