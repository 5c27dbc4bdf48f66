// From the page's fields to the request that the same words would make on minispot's command line.
#include "flags/support/strings.hpp"
#include "os/machine/sysroot.hpp"
#include "workbench/deploy/manifests/container.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

constexpr std::size_t max_options_size = 64 * K;

Machine captured_machine(const std::map<std::string, std::string>& files) {
  Machine machine =
      machine_from_files("the capture", [files](const std::string& path) -> std::optional<std::string> {
        std::string name;
        for (const std::string_view part : split(path, '/')) {
          if (!part.empty()) name += format("/{}", part);
        }
        if (const auto file = files.find(name); file != files.end()) return file->second;
        const auto inside = files.lower_bound(name + '/');
        if (inside != files.end() && inside->first.starts_with(name + '/')) return "";
        return std::nullopt;
      });
  machine.kind = Machine::Kind::described;  // No file that an option names can be looked for.
  return machine;
}

}  // namespace

Setup::Setup(const Form& form) {
  for (const auto& [name, value] : form.fields) {
    if (name != "options" && !trim(value).empty()) request.options[name] = trim(value);
  }
  if (contains(request.get("jdk").value_or(""), "/"))
    throw UsageError("--jdk takes a version here, such as 17, 17.0.3 or 8u332");
  // With no option at all, a command would ask about this machine.
  request.options.emplace("arch", "x86-64");
  machine = form.capture.empty() ? choose_machine(request).machine : captured_machine(form.capture);

  const std::string text = form.fields.contains("options") ? form.fields.at("options") : "";
  if (text.size() > max_options_size)
    throw UsageError(format("--options is past the limit of {}", Bytes{max_options_size}));
  command = at_place("--options", [&] { return PastedCommand(text, {}); });
  command.apply_to(request);
  for (const Gap& gap : request.gaps) notes.push_back("Not checked: " + gap.cause);
  request.environment.option_files = [](const std::string& path) -> std::string {
    throw UsageError(format(
        "--options names the file {}, and the page reads no files. Paste its options in its place.", path));
  };
}

WhatIf Setup::what_if() const {
  return {Release::named(request.get("jdk").value_or(Release().name)), request};
}

std::optional<std::string> Setup::options_after(const OptionEdit& edit) const {
  return edit.empty() ? std::nullopt : command.after(edit);
}

}  // namespace minispot::web
