// The expressions of a rules file. They have no loops, no definitions and no way to reach a file, so the time
// that one takes is bounded by its length.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace minispot {

// The first alternative is `default`: the rule has nothing to say.
// Text is a collector's name or a flag's string.
using RuleValue = std::variant<std::monostate, bool, double, std::string>;

// What is wrong, and where in the line. The reader of the file adds the rest.
struct RuleMistake {
  std::size_t column;
  std::string text;
};

struct Expression {
  enum class Kind { constant, name, operation };

  static constexpr int max_depth = 64;

  // Parses `line` from `start` to its end or its comment. Throws RuleMistake.
  static Expression parse(std::string_view line, std::size_t start);

  // Only the branch that is taken is evaluated. Throws RuleMistake.
  struct Scope {
    virtual RuleValue value_of(const Expression& name) = 0;
    virtual bool is_given(const Expression& name) = 0;
    virtual ~Scope() = default;
  };
  RuleValue evaluate(Scope& scope) const;

  void for_each_name(const std::function<void(Expression&)>& visit);

  Kind kind;
  std::size_t column;
  std::string text;  // The name, the operator or the function.
  RuleValue constant;
  std::vector<Expression> operands;
  int depth = 1;
};

// "a number", "true or false" and so on.
const char* type_of(const RuleValue& value);

}  // namespace minispot
