#include "workbench/rules/expression.hpp"

#include <algorithm>
#include <cmath>

#include "flags/support/text.hpp"

namespace minispot {

namespace {

template <typename Type>
Type operand_as(const Expression& operation, std::size_t index, Expression::Scope& scope) {
  const Expression& operand = operation.operands[index];
  const RuleValue value = operand.evaluate(scope);
  if (const Type* held = std::get_if<Type>(&value)) return *held;
  throw RuleMistake{operand.column,
                    format("{} needs {} here, not {}", operation.text, type_of(Type()), type_of(value))};
}

double with_one_number(std::string_view operation, double x) {
  if (operation == "floor") return std::floor(x);
  if (operation == "ceil") return std::ceil(x);
  if (operation == "round") return std::round(x);
  if (operation == "log2") return std::log2(x);
  if (operation == "sqrt") return std::sqrt(x);
  return operation == "abs" ? std::abs(x) : -x;
}

double with_two_numbers(std::string_view operation, double x, double y) {
  switch (operation[0]) {
    case '+': return x + y;
    case '-': return x - y;
    case '*': return x * y;
    case '/': return x / y;
    case '%': return std::fmod(x, y);
    default: return operation == "min" ? std::min(x, y) : std::max(x, y);
  }
}

bool is_in_order(std::string_view operation, double x, double y) {
  return x == y ? operation.ends_with('=') : (x < y) == operation.starts_with('<');
}

RuleValue arithmetic(const Expression& operation, Expression::Scope& scope) {
  const auto number = [&](std::size_t index) { return operand_as<double>(operation, index, scope); };
  if (operation.text == "clamp") return std::min(std::max(number(0), number(1)), number(2));
  double result = number(0);
  if (operation.text.starts_with('<') || operation.text.starts_with('>'))
    return is_in_order(operation.text, result, number(1));
  if (operation.operands.size() == 1) result = with_one_number(operation.text, result);
  for (std::size_t i = 1; i < operation.operands.size(); i++)
    result = with_two_numbers(operation.text, result, number(i));
  if (!std::isfinite(result)) {
    const bool divides = operation.text == "/" || operation.text == "%";
    throw RuleMistake{operation.column,
                      divides ? "division by zero" : format("{} gives no finite number", operation.text)};
  }
  return result;
}

}  // namespace

const char* type_of(const RuleValue& value) {
  constexpr const char* names[] = {"default", "true or false", "a number", "a name or text"};
  return names[value.index()];
}

RuleValue Expression::evaluate(Scope& scope) const {
  if (kind == Kind::constant) return constant;
  if (kind == Kind::name) return scope.value_of(*this);

  const auto truth = [&](std::size_t index) { return operand_as<bool>(*this, index, scope); };
  const std::string_view operation = text;
  if (operation == "?") return operands[truth(0) ? 1 : 2].evaluate(scope);
  if (operation == "&&") return truth(0) && truth(1);
  if (operation == "||") return truth(0) || truth(1);
  if (operation == "!") return !truth(0);
  if (operation == "given") return scope.is_given(operands[0]);
  if (operation != "==" && operation != "!=") return arithmetic(*this, scope);

  const RuleValue left = operands[0].evaluate(scope);
  const RuleValue right = operands[1].evaluate(scope);
  if (left.index() != right.index())
    throw RuleMistake{column, format("cannot compare {} with {}", type_of(left), type_of(right))};
  return (left == right) == (operation == "==");
}

void Expression::for_each_name(const std::function<void(Expression&)>& visit) {
  if (kind == Kind::name) visit(*this);
  for (Expression& operand : operands) operand.for_each_name(visit);
}

}  // namespace minispot
