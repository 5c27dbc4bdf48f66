#include "workbench/foreign_syntax.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

struct ForeignPrefix {
  std::string_view prefix;
  std::string_view whose;
};

constexpr ForeignPrefix foreign_prefixes[] = {
    {"wrapper.", "the Java Service Wrapper's wrapper.conf"},
    {"org.gradle.", "Gradle's gradle.properties"},
    {"server.jvm.", "Neo4j's neo4j.conf"},
    {"server.memory.", "Neo4j's neo4j.conf"},
    {"dbms.", "Neo4j's neo4j.conf"},
    {"java.arg.", "NiFi's bootstrap.conf"},
    {"-J-", "sbt's .sbtopts, or another launcher that takes -J"},
    {"-vmargs", "Eclipse's eclipse.ini"},
    {"-startup", "Eclipse's eclipse.ini"},
    {"--launcher.", "Eclipse's eclipse.ini"},
    {"--host_jvm_args", "Bazel's .bazelrc"},
    {"<jvm-options>", "an application server's XML"},
    {"<?xml", "an application server's XML"},
    {"Environment=", "a systemd unit"},
    {"[Service]", "a systemd unit"},
    {"[Unit]", "a systemd unit"},
};

bool is_from_a_file(const JavaOption& option) {
  return parse_number<int>(std::string_view(option.source).substr(option.source.rfind(':') + 1)).has_value();
}

}  // namespace

std::string_view foreign_syntax(std::string_view text) {
  for (const auto& [prefix, whose] : foreign_prefixes) {
    // "org.gradle.launcher.GradleMain" is a main class, and no setting.
    if (text.starts_with(prefix) && (!prefix.ends_with('.') || text[0] == '-' || contains(text, "=")))
      return whose;
  }
  // "8-13:-XX:+UseConcMarkSweepGC" holds for those releases.
  const std::size_t colon = text.find_first_not_of("0123456789-");
  if (colon != 0 && colon < text.size() && text[0] != '-' && text.substr(colon).starts_with(":-"))
    return "Elasticsearch's, OpenSearch's or Logstash's jvm.options";

  if (!take_prefix(text, "export ")) take_prefix(text, "set ");
  const std::size_t end_of_name = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
  const bool assigns = end_of_name != 0 && end_of_name < text.size() && text[end_of_name] == '=';
  return assigns ? "a shell script or a file of variables" : "";
}

std::string foreign_syntax_note(const JavaOption& option) {
  if (!is_from_a_file(option)) return "";
  const bool is_shell_word = option.text == "export" || option.text == "if" || option.text == "set";
  const bool is_docker_word = option.text == "FROM" || option.text == "ARG";
  const std::string_view whose = is_shell_word    ? "a shell script"
                                 : is_docker_word ? "a Dockerfile"
                                                  : foreign_syntax(option.text);
  if (whose.empty()) return "";
  return format(
      "{} is in the syntax of {}, not java's. That tool picks options out of the file and passes them "
      "on, so give minispot those options.",
      option.source, whose);
}

void explain_foreign_syntax(const JavaCommandLine& line, const std::vector<JavaOption>& options,
                            std::optional<StartupError>& error) {
  if (error) {
    for (const JavaOption& option : options) {
      const std::string note = contains(error->what(), option.text) ? foreign_syntax_note(option) : "";
      if (note.empty()) continue;
      error = StartupError(error->kind(), error->what(), note, error->where());
      break;
    }
  }
  if (error || !line.main || !line.main_is_class) return;
  std::string note = foreign_syntax_note(*line.main);
  const std::string& name = line.main->text;
  if (note.empty() && is_from_a_file(*line.main)) {
    const auto is_java = [](std::string_view word) { return word == "java" || word.ends_with("/java"); };
    if (name.find_first_of("=:[<") != std::string::npos)
      note = "No class has such a name, so the file seems to be in some tool's own syntax, not java's.";
    if (is_java(name) || std::ranges::any_of(line.program_arguments, is_java))
      note = "The file seems to hold a whole command. An @file holds only what follows java.";
  }
  if (note.empty() && (name.ends_with(".jar") || name.ends_with(".war")))
    note = "To run a jar, put -jar before it.";
  if (note.empty() && name.find_first_of("=[<") != std::string::npos) note = "No class has such a name.";
  if (note.empty() && line.main->text.starts_with('$'))
    note =
        "Only a shell expands a variable that is written so. Kubernetes itself expands $(NAME), to one word.";
  if (note.empty() && line.main->text.find_first_of("'\"") == 0)
    note = "It starts with a quote, so it is no option. A shell leaves the quotes within a variable's value.";
  if (!note.empty()) error = main_class_not_found(*line.main, note);
}

}  // namespace minispot
