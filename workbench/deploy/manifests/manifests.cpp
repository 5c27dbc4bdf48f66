#include "workbench/deploy/manifests/manifests.hpp"

#include <algorithm>
#include <filesystem>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/deploy/assumptions.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/deploy/command_line/java_finder.hpp"
#include "workbench/deploy/manifests/image.hpp"
#include "workbench/deploy/manifests/java_command.hpp"
#include "workbench/deploy/process/crash_log.hpp"
#include "workbench/foreign_syntax.hpp"
#include "workbench/text_file.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

// For a file that is no manifest: whether it holds java's options, and in whose syntax. May be empty.
std::string hint_for_option_file(const std::string& name, std::string_view text, const Request& request) {
  bool has_options = false;
  for (std::string_view rest = text.substr(0, 64 * K); !rest.empty();) {
    const std::string_view line = trim(take_until(rest, '\n'));
    if (const std::string_view tool = foreign_syntax(line); !tool.empty())
      return format(
          " It holds options in the syntax of {}, not java's. Pass the options themselves after \"--\".",
          tool);
    has_options |= line.starts_with("-X") || line.starts_with("-D");
  }
  if (!has_options) return "";
  const auto reads_files = [](const Release& release) { return release.reads_argument_files; };
  return std::ranges::all_of(named_releases(request), reads_files)
             ? format(" If it holds java's options, pass it as java takes it: -- @{}", name)
             : " If it holds java's options, pass them after \"--\".";
}

bool is_manifest(const YamlFile& file) {
  return std::ranges::any_of(file.documents(), [](const YamlNode* document) {
    return is_kubernetes_document(*document) || is_compose_document(*document);
  });
}

// `request` is null for a file that was found in a folder.
void add_file(ManifestInput& input, const std::string& name, const std::string& text,
              const Request* request) {
  const bool was_named = request != nullptr;
  const bool looks_like_one = contains(text, "kind:") || contains(text, "services:");
  try {
    if (!is_manifest(input.files.emplace_back(name, text)) && was_named)
      throw UsageError(format("{} holds no Kubernetes object and no Compose service.", name));
    if (!was_named) input.found_in_folders.insert(name);
  } catch (const UsageError& error) {
    if (was_named)
      throw UsageError(error.what() + (looks_like_one ? "" : hint_for_option_file(name, text, *request)));
    Container whole{.file = name};
    whole.lacks(name, error.what(), "Mend the file, or name only the others.");
    if (looks_like_one) input.visit(whole);
  }
}

// Hidden files and folders, such as .git, are left out.
void add_folder(ManifestInput& input, const std::string& folder) try {
  std::set<std::string> paths;
  std::uintmax_t size = 0;
  for (std::filesystem::recursive_directory_iterator it(folder), end; it != end; ++it) {
    if (it->path().filename().string().starts_with('.')) {
      it.disable_recursion_pending();
    } else if (is_listed(lowercase(it->path().extension().string()), ".yaml .yml .json") &&
               it->is_regular_file()) {
      paths.insert(it->path());
      size += it->file_size();
    }
  }
  if (size > 4 * YamlFile::max_size)
    throw UsageError(
        format("{} is past the limit of {} of YAML and JSON", folder, Bytes{4 * YamlFile::max_size}));
  for (const std::string& path : paths)
    add_file(input, path, read_text_file(path, YamlFile::max_size, "a YAML file"), nullptr);
} catch (const std::filesystem::filesystem_error& error) {
  throw UsageError(format("cannot read {}: {}", folder, error.code().message()));
}

// The release that stands in for JDK 8 before 8u191 has options that came only with that update.
void check_options_of_early_8(std::string_view version, const Request& request, Container& container) {
  if (!take_prefix(version, "8u") || parse_number<int>(version) >= 191 || !container.has_figures()) return;
  const std::vector<JavaOption> options = WhatIf(requested_release(request), request).all_options();
  if (std::ranges::count(options, "-XX:+IgnoreUnrecognizedVMOptions", &JavaOption::text) != 0) return;
  for (const JavaOption& option : options) {
    if (!option.text.starts_with("-XX:")) continue;
    if (contains(option.text, "RAMPercentage") || contains(option.text, "UseContainerSupport") ||
        contains(option.text, "ActiveProcessorCount")) {
      container.refuse("refuses-to-start", container.place_of(option),
                       format("JDK 8u{} does not know {}, which came with 8u191.", version, option.text),
                       "Move to an image with a later update.");
    }
  }
}

// One gap for the command and the JDK together, since --images supplies both. It is the first.
void add_start_gap(Container& container, bool shows_java) {
  std::vector<std::string> causes;
  std::vector<std::string> marks;
  if (!shows_java) causes.emplace_back("Nothing shows whether this container runs java.");
  if (!container.why_command_is_hidden.empty()) {
    causes.push_back(container.why_command_is_hidden);
    marks.emplace_back("minispot/options for the options that java gets");
  }
  if (!container.is_jdk_known) {
    if (shows_java) causes.emplace_back("The input does not name the JDK.");
    marks.emplace_back("minispot/jdk for the JDK");
  }
  if (marks.empty()) return;
  const std::string lead =
      container.image.empty() || container.is_image_inspected
          ? "Add"
          : format("Pass the output of `docker image inspect {}` as --images, or add", container.image);
  container.gaps.insert(container.gaps.begin(),
                        {"not-checked", container.place, join(causes, " "),
                         format("{} an annotation or a label: {}{}.", lead, join(marks, ", "),
                                shows_java ? "" : ", or minispot/java: \"false\"")});
}

void describe_machine(Container& container, Request& request) {
  if (request.has("sysroot")) return;
  auto& options = request.options;
  if (container.millicpus) options.emplace("cpus", format("{}m", *container.millicpus));
  if (container.memory) options.emplace("memory", std::to_string(*container.memory));
  if (container.cpuset) options.emplace("cpuset-cpus", *container.cpuset);
  if (container.cpu_shares && !options.emplace("cpu-shares", std::to_string(*container.cpu_shares)).second)
    container.has_least_shares = false;
  if (container.architecture) options.emplace("arch", *container.architecture);
  options.emplace("cgroup", "v2");

  if (!request.has("memory") && !request.has("host-memory") && container.faults.empty()) {
    container.notes.push_back(
        format("It has no memory limit, so it sees the host's memory: {} is assumed (--host-memory).",
               Bytes{MachineDescription::default_host_memory}));
  }
  if (!request.has("cpus") && !request.has("cpuset-cpus") && !request.has("host-cpus")) {
    container.notes.push_back(
        format("It has no CPU limit, so it sees the host's CPUs: {} are assumed (--host-cpus).",
               MachineDescription::default_host_cpus));
  }
}

class ContainerCollector {
 public:
  ContainerCollector(const Request& request, const Variables& given) : _asked(request), _given(given) {
    for (const std::string& path : request.all("images")) _images.read(path);
  }

  void add(Container container) {
    _environment_size += container.environment_size;
    if (++_count > Manifests::max_containers || _environment_size > YamlFile::max_expanded_size) {
      throw UsageError(format("{}: the input is past the limit of {} containers, with {} of variables in all",
                              container.place, Manifests::max_containers,
                              Bytes{YamlFile::max_expanded_size}));
    }
    if (!is_picked(container)) return;
    if (container.workload.empty()) return manifests.unchecked.push_back(std::move(container));
    const Image image =
        _images.find(container.image).value_or(Image::named(container.is_built_here ? "" : container.image));
    container.variables.insert(_given.begin(), _given.end());  // As the image's own, which the file outranks.
    container.is_image_inspected = image.config != nullptr;
    if (!container.architecture) container.set_architecture({image.architecture, container.place});
    JavaStart start = find_java(container, image);
    const std::optional<std::string> jdk = named_jdk(container);
    if (start.runs == JavaStart::Runs::no_java)
      return manifests.skipped.push_back({container.title(), "it runs no java"});
    if (image.holds == Image::Holds::another_vm)
      return manifests.skipped.push_back({container.title(), "its VM is OpenJ9, not HotSpot"});
    container.is_jdk_known = jdk || !image.version.empty();
    if (start.runs == JavaStart::Runs::perhaps_java) container.gaps.clear();
    add_start_gap(container, start.runs == JavaStart::Runs::java);
    if (start.runs == JavaStart::Runs::perhaps_java)
      return manifests.unchecked.push_back(std::move(container));

    Request request = _asked;
    request.java_words = std::move(start.words);
    request.java_words.insert(
        request.java_words.begin() + static_cast<std::ptrdiff_t>(end_of_java_options(request.java_words)),
        _asked.java_words.begin(), _asked.java_words.end());
    request.environment = {};
    for (const auto& [name, value] : container.variables) request.environment.variables[name] = value.text;
    if (container.is_jdk_known) request.options["jdk"] = jdk ? *jdk : release_for(image.version, container);
    if (!jdk && image.is_frozen)
      container.notes.push_back(
          format("{} is no longer updated, and holds {} at the latest.", container.image, image.version));
    if (!jdk) check_options_of_early_8(image.version, request, container);
    describe_machine(container, request);
    if (container.has_figures()) {
      for (std::string& note : at_place(container.place, [&] { return assumptions_of(request); }))
        container.notes.push_back(std::move(note));
    }
    request.container = std::make_shared<const Container>(std::move(container));
    manifests.requests.push_back(std::move(request));
  }

  Manifests manifests;

 private:
  std::optional<std::string> named_jdk(const Container& container) const {
    if (_asked.has("jdk") || !container.marks.contains("jdk")) return _asked.get("jdk");
    const PlacedText& mark = container.marks.at("jdk");
    // --jdk also takes a folder, but a file must not make minispot look into one.
    if (contains(mark.text, "/"))
      throw UsageError(mark.place + ": minispot/jdk takes a version, such as 17 or 17.0.3");
    return at_place(mark.place, [&] { return Release::named(mark.text).name; });
  }

  // NAME is a container's, a workload's with or without its kind, or WORKLOAD/CONTAINER.
  bool is_picked(const Container& container) const {
    if (!_asked.has("container")) return true;
    const std::string wanted = *_asked.get("container");
    const std::string workload = container.workload.substr(container.workload.find('/') + 1);
    return wanted == container.name || wanted == workload || wanted == container.workload ||
           wanted == workload + '/' + container.name || wanted == container.workload + '/' + container.name;
  }

  const Request& _asked;
  const Variables& _given;
  InspectedImages _images;
  std::size_t _count = 0;
  std::size_t _environment_size = 0;
};

}  // namespace

std::string release_for(const std::string& version, Container& container) try {
  Release::named(version);
  return version;
} catch (const UsageError&) {
  const int feature = *parse_number<int>(version.substr(0, version.find_first_of(".u")));
  std::string name = feature <= 8    ? "8u191-reads_cgroup_limits"
                     : feature <= 14 ? "11.0.15"
                     : feature <= 19 ? "17.0.3"
                                     : Release::features().back().name;
  container.lacks(container.place, format("JDK {} is not modelled, so {} stands in for it.", version, name),
                  "Move to a later JDK, or name one with minispot/jdk or --jdk.");
  return name;
}

Manifests Manifests::read(const Request& request) {
  ManifestInput input;
  if (request.has("env")) {
    for (const auto& [name, value] : request.environment.variables) input.given[name] = {value, "--env"};
  }
  ContainerCollector collector(request, input.given);
  input.visit = [&](Container container) { collector.add(std::move(container)); };
  for (const std::string& path : request.all("file")) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
      add_folder(input, path);
      continue;
    }
    const std::string name = path == "-" ? "stdin" : path;
    const std::string text = read_text_file(path, YamlFile::max_size, "a manifest or a log");
    if (is_crash_log(text)) {
      collector.manifests.requests.push_back(
          at_place(name, [&] { return ask_about_crash_log(request, name, text); }));
    } else {
      add_file(input, name, text, &request);
    }
  }
  read_kubernetes(input);
  read_compose(input);
  const Manifests& found = collector.manifests;
  if (request.has("container") && found.requests.empty() && found.unchecked.empty() && found.skipped.empty())
    throw UsageError(format("the input has no container or workload named '{}'", *request.get("container")));
  return std::move(collector.manifests);
}

std::string container_heading(const Container& container) {
  std::string text = bold(on_one_line(container.title())) + '\n';
  for (const std::string& note : container.notes) text += wrap("  Note: ", note);
  return text;
}

int run_for_each_container(const Command& command, const Request& request) {
  const Manifests manifests = Manifests::read(request);
  const std::vector<Request>& requests = manifests.requests;
  for (const Container& container : manifests.unchecked)
    print_error(wrap("minispot: ", format("{} is left out. {}", container.title(), container.gaps[0].cause)));
  if (requests.empty()) throw UsageError("the input has no container that shows a sign of java");
  const bool is_for_a_program = request.has("json") || request.has("csv") || request.has("svg");
  if (is_for_a_program && requests.size() > 1) {
    throw UsageError(
        format("the input has {} Java containers, and this output has room for one. Pick it, as in "
               "--container {}/{}",
               requests.size(), requests[0].container->workload, requests[0].container->name));
  }
  int status = 0;
  bool has_answered = false;
  for (const Request& each : requests) {
    std::string heading = (&each == requests.data() ? "" : "\n") + container_heading(*each.container);
    // A command that answers for one java gives no figure where `check` gives none, and says what that says.
    if (!each.container->has_figures() && takes_option(command, "pid")) {
      const Finding gap = examine_container(each).findings[0];
      (is_for_a_program ? print_error : print)(heading + wrap("  Not checked: ", gap.cause) +
                                               wrap("  Remedy: ", gap.remedy));
      status = 1;
      continue;
    }
    has_answered = true;
    for (const Container::Remark& gap : each.container->gaps) heading += wrap("  Not checked: ", gap.cause);
    (is_for_a_program ? print_error : print)(heading);
    for (const Container::Remark& fault : each.container->faults)
      print_error(wrap("minispot: ", format("{}: {}", fault.place, fault.cause)));
    try {
      status = std::max(status, command.run(each));
    } catch (const StartupError& error) {
      print_startup_error(error);
      status = 1;
    }
  }
  if (!has_answered)
    throw UsageError("there is no figure to give, since the input does not show how java is started");
  return status;
}

}  // namespace minispot
