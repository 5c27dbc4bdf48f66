#include <algorithm>
#include <cmath>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "workbench/rules/expression.hpp"

namespace minispot {

namespace {

struct BinaryOperator {
  std::string_view symbol;
  int precedence;
};

// As in C. A symbol comes before any that it starts with.
constexpr BinaryOperator binary_operators[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4},
                                               {">=", 4}, {"<", 4},  {">", 4},  {"+", 5},  {"-", 5},
                                               {"*", 6},  {"/", 6},  {"%", 6}};

struct RuleFunction {
  std::string_view name;
  std::size_t fewest;
  std::size_t most;
};

constexpr RuleFunction rule_functions[] = {{"min", 2, 16}, {"max", 2, 16},  {"clamp", 3, 3}, {"floor", 1, 1},
                                           {"ceil", 1, 1}, {"round", 1, 1}, {"log2", 1, 1},  {"sqrt", 1, 1},
                                           {"abs", 1, 1},  {"given", 1, 1}};

bool is_name_letter(unsigned char c) { return std::isalnum(c) != 0 || c == '_'; }

class ExpressionParser {
 public:
  ExpressionParser(std::string_view line, std::size_t start) : _line(line), _rest(line.substr(start)) {}

  Expression parse_whole() {
    Expression expression = parse_choice();
    take(";");
    if (!at_end()) fail_at_next("an operator or the end of the line");
    return expression;
  }

 private:
  using Kind = Expression::Kind;

  std::size_t column() {
    while (!_rest.empty() && is_space(_rest[0])) _rest.remove_prefix(1);
    return _line.size() - _rest.size() + 1;
  }

  bool at_end() { return column() > _line.size() || _rest[0] == '#'; }
  bool take(std::string_view symbol) { return !at_end() && take_prefix(_rest, symbol); }

  [[noreturn]] void fail_at_next(const std::string& expected) {
    if (at_end()) throw RuleMistake{column(), format("expected {}, but the line ends", expected)};
    std::string_view rest = _rest;
    const std::string_view word = take_word(rest).substr(0, 30);
    const std::string hint = word[0] == '=' ? "To compare, write ==." : hint_for_characters(word);
    throw RuleMistake{column(), format("expected {}, not '{}'. {}", expected, word, hint)};
  }

  void expect(std::string_view symbol) {
    if (!take(symbol)) fail_at_next(format("'{}'", symbol));
  }

  static void check_depth(int depth, std::size_t at) {
    if (depth > Expression::max_depth)
      throw RuleMistake{at, format("nested past the limit of {} levels", Expression::max_depth)};
  }

  static void add_operand(Expression& operation, Expression operand) {
    operation.depth = std::max(operation.depth, operand.depth + 1);
    check_depth(operation.depth, operation.column);
    operation.operands.push_back(std::move(operand));
  }

  Expression parse_choice() {
    check_depth(++_depth, column());
    Expression result = parse_binary(1);
    if (Expression choice{Kind::operation, column(), "?"}; take("?")) {
      add_operand(choice, std::move(result));
      add_operand(choice, parse_choice());
      expect(":");
      add_operand(choice, parse_choice());
      result = std::move(choice);
    }
    _depth--;
    return result;
  }

  Expression parse_binary(int least_precedence) {
    for (Expression left = parse_unary();;) {
      const std::size_t at = column();
      const auto* found = std::ranges::find_if(binary_operators,
                                               [&](const auto& it) { return _rest.starts_with(it.symbol); });
      if (found == std::end(binary_operators) || found->precedence < least_precedence) return left;
      take(found->symbol);
      Expression operation{Kind::operation, at, std::string(found->symbol)};
      add_operand(operation, std::move(left));
      if (found->symbol == "%" && at_end()) throw RuleMistake{at, "leave out the percent sign"};
      add_operand(operation, parse_binary(found->precedence + 1));
      left = std::move(operation);
    }
  }

  Expression parse_unary() {
    const std::size_t at = column();
    if (!take("!") && !take("-")) return parse_primary();
    check_depth(++_depth, at);
    Expression operation{Kind::operation, at, std::string(_line.substr(at - 1, 1))};
    add_operand(operation, parse_unary());
    _depth--;
    return operation;
  }

  std::string_view take_letters() {
    const auto* end = std::ranges::find_if_not(_rest, is_name_letter);
    const std::string_view letters = _rest.substr(0, static_cast<std::size_t>(end - _rest.begin()));
    _rest.remove_prefix(letters.size());
    return letters;
  }

  Expression parse_primary() {
    const std::size_t at = column();
    if (take("(")) {
      Expression inner = parse_choice();
      expect(")");
      return inner;
    }
    if (take("\"") || take("'")) {
      const char quote = _line[at - 1];
      if (_rest.find(quote) == std::string_view::npos) throw RuleMistake{at, "this quote is never closed"};
      return {Kind::constant, at, "", std::string(take_until(_rest, quote))};
    }
    if (!at_end() && contains("0123456789.", _rest.substr(0, 1))) return parse_amount();
    const std::string name(take_letters());
    const std::string lower = lowercase(name);
    if (name.empty()) fail_at_next("a value");
    if (take("(")) return parse_call({Kind::operation, at, lower});
    if (lower == "true" || lower == "false") return {Kind::constant, at, "", lower == "true"};
    return {lower == "default" ? Kind::constant : Kind::name, at, name};
  }

  // 75, 1.5g, 512Mi or 64 MiB. Every unit is binary, as in java's options.
  Expression parse_amount() {
    const std::size_t at = column();
    const std::string_view digits = _rest.substr(0, _rest.find_first_not_of("0123456789."));
    const std::optional<double> number = parse_number<double>(digits);
    if (!number) throw RuleMistake{at, format("'{}' is no number", digits.substr(0, 30))};
    _rest.remove_prefix(digits.size());
    const std::size_t unit_at = column();
    const std::string unit = lowercase(take_letters());
    if (unit.empty()) return {Kind::constant, at, "", *number};
    const std::size_t power = std::string_view("kmgt").find(unit[0]);
    const std::string rest = unit.substr(1);
    if (power == std::string_view::npos || !(rest.empty() || rest == "b" || rest == "i" || rest == "ib"))
      throw RuleMistake{
          unit_at, format("expected an operator or a unit (k, m, g or t), not '{}'", unit.substr(0, 30))};
    return {Kind::constant, at, "", *number * std::pow(1024, power + 1)};
  }

  Expression parse_call(Expression call) {
    const auto* function = std::ranges::find(rule_functions, call.text, &RuleFunction::name);
    if (function == std::end(rule_functions)) {
      throw RuleMistake{
          call.column, format("there is no function {}. There are min, max, clamp, floor, ceil, round, log2, "
                              "sqrt, abs and given.",
                              call.text)};
    }
    do {
      add_operand(call, parse_choice());
    } while (take(","));
    expect(")");
    if (call.operands.size() < function->fewest || call.operands.size() > function->most) {
      throw RuleMistake{call.column,
                        format("{} takes {}{} value(s), not {}", call.text, function->fewest,
                               function->most > function->fewest ? format(" to {}", function->most) : "",
                               call.operands.size())};
    }
    if (call.text == "given" && call.operands[0].kind != Kind::name)
      throw RuleMistake{call.column, "given takes a flag's name"};
    return call;
  }

  std::string_view _line;
  std::string_view _rest;
  int _depth = 0;
};

}  // namespace

Expression Expression::parse(std::string_view line, std::size_t start) {
  return ExpressionParser(line, start).parse_whole();
}

}  // namespace minispot
