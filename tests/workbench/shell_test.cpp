// Seeded scripts are run by dash and by bash,
// with a `java` that prints what it was given, and read by minispot.
#include "workbench/deploy/command_line/shell.hpp"

#include <random>

#include "tests/support/sanitizers.hpp"
#include "tests/workbench/commands.hpp"

namespace minispot::testing {
namespace {

class Scripts {
 public:
  explicit Scripts(std::vector<std::string> builtins) : _builtins(std::move(builtins)) {}

  std::string next() {
    std::string script = one_of({"", "", "", "set -e; ", "# it's a note\n"});
    for (unsigned lists = below(4); lists > 0; lists--)
      script += list(command()) + one_of({"; ", "\n", " # x\n\n"});
    std::string java =
        one_of({"", "", "E=" + word() + ' ', "A=1 E=$A ", "", "", "E+=b "}) + one_of({"java", "exec java"});
    for (unsigned words = below(4); words > 0; words--) java += one_of({" ", " \\\n ", "\t"}) + word();
    return script + list(java + one_of({"", "", " 2>/dev/null", " </dev/null 2>&1"}));
  }

 private:
  unsigned below(unsigned count) { return static_cast<unsigned>(_random() % count); }
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[below(static_cast<unsigned>(choices.size()))];
  }
  std::string name() { return one_of({"A", "E", "EMPTY", "SPACED", "QUOTED", "UNSET"}); }

  std::string expansion(int depth) {
    if (depth > 1 || below(2) == 0) return one_of({'$' + name(), "${" + name() + '}', "$1", "$3"});
    return "${" + name() + one_of({":-", "-", ":+", "+"}) +
           one_of({"", "w", "x  y", "\"q r\"", "'s t'", expansion(depth + 1),
                   '"' + expansion(depth + 1) + '"'}) +
           '}';
  }

  std::string word() {
    if (below(20) == 0) return one_of({"$@", "\"$@\""});
    std::string text;
    for (unsigned parts = 1 + below(3); parts > 0; parts--) {
      text +=
          below(2) == 0
              ? one_of({expansion(0), '"' + expansion(0) + '"', "\"- " + expansion(0) + "'\""})
              : one_of({"-Xmx1g", "-b=c", "''", "\"\"", "'$A \"'", "\\ ", "\\$A", R"("\" \\ \a \$")", "-#"});
    }
    return below(40) == 0 ? text + one_of({"$(echo \")\")", "`echo a`"}) : text;
  }

  // Any of bash's builtins, with words that would make some of them change a variable.
  std::string builtin() {
    const std::string variable = one_of({"A", "E"});
    return one_of({"", "", "", "time ", variable + "=t "}) + one_of(_builtins) + ' ' +
           one_of({variable, variable + "=b", variable + "+=b", "-v " + variable + " b", "-n " + variable,
                   "-a", "-x " + variable + "=b", "ab " + variable, "export " + variable + "=b", "/",
                   "'' " + variable + "=b"});
  }

  std::string command() {
    if (below(8) == 0 && !_builtins.empty()) return builtin();
    if (below(12) == 0) {
      return one_of({name() + "+=" + word(), name() + "+=" + word(), "export " + name() + "+=" + word(),
                     "E[0]=b", ": $((A=1))", ": $((A++))", "S=A=1; : $((S))", "$(echo export) E=b"});
    }
    return one_of({name() + '=' + word(), name() + '=' + word(), "export " + name() + '=' + word(),
                   "export " + name(), "unset " + name(), "[ -z \"$" + name() + "\" ]",
                   "test -n \"$" + name() + '"', "true", "false",
                   one_of({"succeeds", "fails", ": " + word(), "exit 0"})});
  }

  std::string list(const std::string& last) {
    std::string text;
    for (unsigned count = below(3); count > 0; count--) text += command() + one_of({" && ", " || ", " &&\n"});
    return text + last;
  }

  std::vector<std::string> _builtins;
  std::mt19937 _random{19};
};

// At least a third of the scripts must be read in full, and each of those must agree.
void expect_agreement(const std::string& shell, Dialect dialect, Scripts maker) {
  const TempDir folder;
  for (const auto& [name, text] :
       {std::pair{"java", R"(printf '<%s>' "E=${E-unset}" "A=${A-unset}" "$@" >&3)"},
        {"succeeds", "exit 0"},
        {"fails", "exit 1"}}) {
    std::filesystem::permissions(folder.write(name, format("#!/bin/dash\n{}\n", text)),
                                 std::filesystem::perms::owner_all);
  }
  const Variables variables{
      {"E", {"e"}}, {"EMPTY", {""}}, {"SPACED", {" a  b "}}, {"QUOTED", {"\"c d\" $E"}}};
  std::string driver = format("unset A UNSET; cd {0}; export PATH={0}\n", folder.path().string());
  for (const auto& [name, value] : variables)
    driver += format("export {}={}\n", name, for_a_shell(value.text));
  std::vector<std::string> scripts(under_thread_sanitizer ? 400 : 1500);
  for (std::string& script : scripts)
    driver += format("{} -c {} sh p 'q r' 3>&1 >/dev/null 2>&1 </dev/null; echo\n", shell,
                     for_a_shell(script = maker.next()));
  const std::string output = Process({"/bin/dash", folder.write("driver", driver)}).wait().out;
  const std::vector<std::string_view> truths = split(output, '\n');
  ASSERT_EQ(truths.size(), scripts.size());

  std::size_t compared = 0;
  for (std::size_t i = 0; i < scripts.size(); i++) {
    std::vector<Invocation> started;
    try {
      started = read_script({{{scripts[i]}, {"sh"}, {"p"}, {"q r"}}, variables}, dialect, "c", "");
    } catch (const UnreadShell&) {
      continue;
    }
    std::string read;
    if (!started.empty() && started.back().words[0].text == "java") {
      const Invocation& java = started.back();
      for (const char* name : {"E", "A"})
        read +=
            format("<{}={}>", name, java.variables.contains(name) ? java.variables.at(name).text : "unset");
      for (std::size_t at = 1; at < java.words.size(); at++) read += format("<{}>", java.words[at].text);
    }
    // Whether java is reached may hang on another program, but what it gets then may not.
    const bool may_stop_early = started.size() > 1 || contains(scripts[i], "echo");
    if (has_unknown_part(read) || (truths[i].empty() && may_stop_early)) continue;
    EXPECT_EQ(read, truths[i]) << scripts[i];
    compared++;
  }
  EXPECT_GT(compared, scripts.size() / 3);
}

TEST(Shell, AgreesWithDash) {
  if (!std::filesystem::exists("/bin/dash")) GTEST_SKIP() << "dash is not installed";
  expect_agreement("/bin/dash", Dialect::sh, Scripts({}));
}

TEST(Shell, AgreesWithBashWhicheverBuiltinRuns) {
  if (!std::filesystem::exists("/bin/dash") || !std::filesystem::exists("/bin/bash"))
    GTEST_SKIP() << "dash or bash is not installed";
  std::vector<std::string> builtins = words_of(Process({"/bin/bash", "-c", "compgen -b"}).wait().out);
  std::erase_if(builtins,
                [](const std::string& name) { return is_listed(name, "kill suspend"); });  // They signal.
  ASSERT_GT(builtins.size(), 50U);
  expect_agreement("/bin/bash", Dialect::bash, Scripts(builtins));
}

TEST(Shell, RefusesWhatLiesOutsideThePart) {
  for (const char* script : {"if true; then java; fi",
                             "java | tee log",
                             "java &",
                             "(java)",
                             ". ./env.sh; java",
                             "eval java",
                             "java ${A%x}",
                             "java ${A:=1}",
                             "cat <<E\nE\njava",
                             "IFS=,; java",
                             "set -f; java",
                             "java \"a",
                             "java $'a'",
                             "java &&",
                             "f() { java; }",
                             "set -u; java $A",
                             "java {a,b}",
                             "A+=b; java",
                             "printf -v A b; java",
                             "exec -c java",
                             "$(x); java"}) {
    EXPECT_THROW(read_script({{{script}}}, Dialect::sh, "c", ""), UnreadShell) << script;
  }
}

}  // namespace
}  // namespace minispot::testing
