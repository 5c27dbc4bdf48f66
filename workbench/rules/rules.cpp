// Reading a rules file. Every name is checked here, so that a typo shows on any machine.
#include "workbench/rules/rules.hpp"

#include <algorithm>
#include <set>

#include "flags/releases/catalog.hpp"
#include "flags/support/similarity.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "workbench/collectors.hpp"
#include "workbench/text_file.hpp"

namespace minispot {

namespace {

using Rule = Rules::Rule;

std::optional<std::string_view> flag_in_any_case(const std::string& lower) {
  for (std::size_t i = 0; i < static_cast<std::size_t>(FlagId::count); i++) {
    const std::string_view name = table_line(static_cast<FlagId>(i)).name;
    if (name.size() == lower.size() && lowercase(name) == lower) return name;
  }
  return std::nullopt;
}

// Removes the word, in any case, and the blanks after it.
bool take_keyword(std::string_view& text, std::string_view keyword) {
  std::string_view rest = text;
  if (lowercase(take_word(rest)) != keyword) return false;
  text = trim(rest);
  return true;
}

class RuleReader {
 public:
  Rule read(std::string_view line, int number) {
    std::string_view rest = trim(line);
    const bool is_own = take_prefix(rest, "let ");
    const bool is_default = !is_own && take_keyword(rest, "default");
    rest = trim(rest);
    const auto column = [&] { return static_cast<std::size_t>(rest.data() - line.data()) + 1; };
    if (rest.starts_with("-X"))
      throw RuleMistake{column(), "a rule is written NAME = VALUE, as in MaxHeapSize = 1g or UseG1GC = true"};
    Expression target{Expression::Kind::name, column(),
                      std::string(rest.starts_with('+') || rest.starts_with('-') ? "" : flag_name_in(rest))};
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t", target.text.size()), rest.size()));
    if (target.text.empty() || !take_prefix(rest, "="))
      throw RuleMistake{column(), "expected NAME = VALUE. " +
                                      (is_space(line[0]) ? "" : hint_for_characters(rest.substr(0, 3)))};

    Rule rule{Rule::Target::own_name, target.text, Expression::parse(line, column() - 1), number,
              std::string(trim(line))};
    if (!contains(rule.text, "\"") && !contains(rule.text, "'"))
      rule.text = trim(line.substr(0, line.find('#')));
    rule.value.for_each_name([&](Expression& name) { resolve(name); });
    if (is_own) {
      // A file may be older than the fact cpu_quota, so a name of its own can hide that one.
      const bool hides_a_fact = lowercase(rule.name) == "cpu_quota" && !_own_names.contains(rule.name);
      if (!hides_a_fact && try_to_resolve(target))
        throw RuleMistake{target.column, format("the name {} is taken", rule.name)};
      _own_names.insert(rule.name);
      return rule;
    }
    resolve(target);
    rule.name = target.text;
    rule.target = rule.name == "collector" ? Rule::Target::collector : Rule::Target::flag;
    if (rule.target == Rule::Target::flag && !is_flag(rule.name))
      throw RuleMistake{target.column,
                        format("{} can be read, but only a flag or the collector can be set", rule.name)};
    if (is_default && rule.target == Rule::Target::collector)
      throw RuleMistake{target.column,
                        "`collector = VALUE` is a default already, since any option outranks it"};
    if (is_default) rule.target = Rule::Target::default_of_flag;
    return rule;
  }

 private:
  static bool is_flag(const std::string& name) { return flag_id(name) || !Catalog::history(name).empty(); }

  // Gives the name its proper spelling, or makes a collector's name a constant.
  bool try_to_resolve(Expression& name) const {
    if (_own_names.contains(name.text) || is_flag(name.text)) return true;
    std::string lower = lowercase(name.text);
    if (lower == "cpus") lower = "processors";
    if (lower == "release") lower = "jdk";
    const auto* collector =
        std::ranges::find_if(collectors, [&](const Collector& it) { return it.is_called(lower); });
    if (collector != std::end(collectors)) {
      name = {Expression::Kind::constant, name.column, name.text, std::string(collector->short_name)};
    } else if (std::ranges::count(rule_facts, lower) != 0) {
      name.text = lower;
    } else if (const std::optional<std::string_view> flag = flag_in_any_case(lower)) {
      name.text = *flag;
    } else {
      return false;
    }
    return true;
  }

  void resolve(Expression& name) const {
    if (try_to_resolve(name)) return;
    name.text.resize(std::min<std::size_t>(name.text.size(), 100));
    ClosestName closest(name.text, 0.4);
    for (const std::string_view fact : rule_facts) closest.consider(fact);
    for (const std::string& own : _own_names) closest.consider(own);
    std::string hint = hint_for_flag_name(name.text, Flags(Release()));
    if (hint.empty()) hint = closest.suggestion();
    throw RuleMistake{
        name.column,
        format("unknown name '{}'. {}", name.text,
               hint.empty() ? "A name of your own starts with a line `let NAME = VALUE`." : trim(hint))};
  }

  std::set<std::string> _own_names;
};

}  // namespace

std::shared_ptr<const Rules> Rules::read(const std::string& path) {
  return parse(path, read_text_file(path, max_file_size, "a rules file"));
}

std::shared_ptr<const Rules> Rules::parse(const std::string& path, std::string text) {
  auto rules = std::make_shared<Rules>();
  rules->_path = path;
  if (text.find('\0') != std::string::npos)
    throw UsageError(format("{}: {}", path, hint_for_characters({"\0", 1})));
  for (std::size_t at = 0; at < text.size(); at++) {
    if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';  // Or a comment would swallow the rest.
  }
  RuleReader reader;
  int number = 0;
  for (const std::string_view line : split(without_byte_order_mark(text), '\n')) {
    number++;
    if (trim(line).empty() || trim(line).starts_with('#')) continue;
    try {
      if (rules->_rules.size() == max_rules)
        throw RuleMistake{1, format("past the limit of {} rules", max_rules)};
      rules->_rules.push_back(reader.read(line, number));
    } catch (const RuleMistake& mistake) {
      rules->fail(number, mistake);
    }
  }
  return rules;
}

void Rules::attach(const std::shared_ptr<const Rules>& rules, JavaVMInitArgs& args) {
  args.own_rules = [rules](Arguments& arguments) { rules->apply(arguments); };
  if (!args.release.name.ends_with("+rules")) args.release.name += "+rules";
  args.release.is_edited = true;
}

std::string Rules::text_at(std::string_view place) const {
  const auto rule =
      std::ranges::find_if(_rules, [&](const Rule& it) { return place == format("{}:{}", _path, it.line); });
  return rule != _rules.end() ? rule->text : "";
}

void Rules::fail(int line, const RuleMistake& mistake) const {
  throw UsageError(format("{}:{}:{}: {}", _path, line, mistake.column, trim(mistake.text)));
}

}  // namespace minispot
