// Turns a form into a tree of code. Local variables become (depth, index) pairs, and derived forms are
// rewritten into the few that the evaluator knows.

#include <map>

#include "scheme.hpp"

namespace scheme {

namespace {

Value second(const Value& form) { return car(cdr(form)); }
Value after_second(const Value& form) { return cdr(cdr(form)); }
Ref count(std::size_t number) { return Ref::integer(static_cast<std::int64_t>(number)); }

Value map(const Value& items, const auto& function) {
  Value results = nil;
  for (Value rest = items; rest != nil; rest = cdr(rest)) results = cons(function(car(rest)), results);
  return reverse(results);
}

Value compile_each(Tag tag, const Value& forms, const Value& scope) {
  return list_to_array(tag, map(forms, [&](const Value& form) { return compile(form, scope); }));
}

Value compile_sequence(const Value& forms, const Value& scope) {
  if (forms == nil) return make(constant_code, unspecified);
  return cdr(forms) == nil ? compile(car(forms), scope) : compile_each(sequence_code, forms, scope);
}

Value compile_variable(const Value& symbol, const Value& scope) {
  expect(symbol, symbol_tag, "a variable");
  std::size_t depth = 0;
  for (Value frames = scope; frames != nil; frames = cdr(frames), depth++) {
    std::size_t index = 1;
    for (Value names = car(frames); names != nil; names = cdr(names), index++) {
      if (car(names) == symbol) return make(local_code, count(depth), count(index), symbol);
    }
  }
  return make(global_code, symbol);
}

// Adds the variables that a body defines to the reversed list `names`.
void add_definitions(const Value& body, Value& names) {
  for (Value rest = body; rest != nil; rest = cdr(rest)) {
    const Value form = car(rest);
    if (!is(form, pair_tag)) continue;
    if (car(form) == intern("begin")) add_definitions(cdr(form), names);
    if (car(form) == intern("define")) {
      names = cons(is(second(form), pair_tag) ? car(second(form)) : second(form), names);
    }
  }
}

Value compile_lambda(const Value& parameters, const Value& body, const Value& scope) {
  Value names = nil;
  Value rest = parameters;
  for (; is(rest, pair_tag); rest = cdr(rest))
    names = cons(expect(car(rest), symbol_tag, "a variable"), names);
  const std::size_t required = length(names);
  if (rest != nil) names = cons(expect(rest, symbol_tag, "a variable"), names);
  add_definitions(body, names);
  return make(lambda_code, compile_sequence(body, cons(reverse(names), scope)), count(required),
              boolean(rest != nil), count(1 + length(names)));
}

Value compile_define(const Value& form, const Value& scope) {
  const Value target = second(form);
  const bool procedure = is(target, pair_tag);
  if (!procedure && length(form) != 3) fail("bad syntax", form);
  const Value variable = compile_variable(procedure ? car(target) : target, scope);
  if (scope != nil && (!is(variable, local_code) || variable.load(0) != count(0))) {
    fail("define belongs at the top of a file or of a body", form);
  }
  return make(define_code, variable,
              procedure ? compile_lambda(cdr(target), after_second(form), scope)
                        : compile(car(after_second(form)), scope));
}

Value lambda_form(const Value& parameters, const Value& body) {
  return cons(intern("lambda"), cons(parameters, body));
}

// (let ((v e) ...) body) is ((lambda (v ...) body) e ...). A named let defines that procedure first.
Value compile_let(const Value& form, const Value& scope) {
  const Value name = second(form);
  const Value rest = is(name, symbol_tag) ? after_second(form) : cdr(form);
  Value procedure = lambda_form(map(car(rest), car), cdr(rest));
  if (is(name, symbol_tag)) {
    procedure = list(lambda_form(nil, list(list(intern("define"), name, procedure), name)));
  }
  return compile(cons(procedure, map(car(rest), second)), scope);
}

Value compile_let_star(const Value& form, const Value& scope) {
  const Value bindings = second(form);
  if (length(bindings) <= 1) return compile_let(form, scope);
  const Value inner = cons(car(form), cons(cdr(bindings), after_second(form)));
  return compile_let(list(car(form), list(car(bindings)), inner), scope);
}

Value compile_letrec(const Value& form, const Value& scope) {
  const Value defines =
      map(second(form), [](const Value& binding) { return cons(intern("define"), binding); });
  return compile(list(lambda_form(nil, cons(cons(intern("begin"), defines), after_second(form)))), scope);
}

Value compile_cond(const Value& clauses, const Value& scope) {
  minispot::check_stack();
  if (clauses == nil) return make(constant_code, unspecified);
  const Value clause = car(clauses);
  if (car(clause) == intern("else")) return compile_sequence(cdr(clause), scope);
  const Value test = compile(car(clause), scope);
  if (cdr(clause) == nil) return make(or_code, test, compile_cond(cdr(clauses), scope));
  return make(if_code, test, compile_sequence(cdr(clause), scope), compile_cond(cdr(clauses), scope));
}

Value compile_logic(bool is_and, const Value& tests, const Value& scope) {
  minispot::check_stack();
  if (tests == nil) return make(constant_code, boolean(is_and));
  Value first = compile(car(tests), scope);
  if (cdr(tests) == nil) return first;
  const Value rest = compile_logic(is_and, cdr(tests), scope);
  return is_and ? make(if_code, first, rest, make(constant_code, false_value)) : make(or_code, first, rest);
}

Value compile_when(bool wanted, const Value& form, const Value& scope) {
  const Value body = compile_sequence(after_second(form), scope);
  const Value nothing = compile_sequence(nil, scope);
  return make(if_code, compile(second(form), scope), wanted ? body : nothing, wanted ? nothing : body);
}

Value compile_if(const Value& form, const Value& scope) {
  const Value branches = after_second(form);
  return make(if_code, compile(second(form), scope), compile(car(branches), scope),
              compile_sequence(cdr(branches), scope));
}

Value compile_set(const Value& form, const Value& scope) {
  return make(set_code, compile_variable(second(form), scope), compile(car(after_second(form)), scope));
}

struct SpecialForm {
  std::size_t min_length;
  std::size_t max_length;
  Value (*compile)(const Value& form, const Value& scope);
};

const SpecialForm* find_special_form(const std::string& name) {
  using V = const Value&;
  constexpr std::size_t any = SIZE_MAX;
  static const std::map<std::string, SpecialForm> forms{
      {"quote", {2, 2, [](V form, V) { return make(constant_code, second(form)); }}},
      {"if", {3, 4, compile_if}},
      {"define", {3, any, compile_define}},
      {"set!", {3, 3, compile_set}},
      {"lambda",
       {3, any, [](V form, V scope) { return compile_lambda(second(form), after_second(form), scope); }}},
      {"begin", {1, any, [](V form, V scope) { return compile_sequence(cdr(form), scope); }}},
      {"let", {3, any, compile_let}},
      {"let*", {3, any, compile_let_star}},
      {"letrec", {3, any, compile_letrec}},
      {"cond", {1, any, [](V form, V scope) { return compile_cond(cdr(form), scope); }}},
      {"and", {1, any, [](V form, V scope) { return compile_logic(true, cdr(form), scope); }}},
      {"or", {1, any, [](V form, V scope) { return compile_logic(false, cdr(form), scope); }}},
      {"when", {2, any, [](V form, V scope) { return compile_when(true, form, scope); }}},
      {"unless", {2, any, [](V form, V scope) { return compile_when(false, form, scope); }}},
  };
  const auto found = forms.find(name);
  return found == forms.end() ? nullptr : &found->second;
}

}  // namespace

Value compile(const Value& form, const Value& scope) {
  minispot::check_stack();
  if (is(form, symbol_tag)) return compile_variable(form, scope);
  if (form == nil) fail("bad syntax", form);
  if (!is(form, pair_tag)) return make(constant_code, form);

  // A local variable hides a special form of the same name.
  const std::size_t form_length = length(form);
  const Value head = car(form);
  const SpecialForm* special = is(head, symbol_tag) ? find_special_form(text_of(head.load(0))) : nullptr;
  if (special == nullptr || is(compile_variable(head, scope), local_code)) {
    return compile_each(call_code, form, scope);
  }
  if (form_length < special->min_length || form_length > special->max_length) fail("bad syntax", form);
  return special->compile(form, scope);
}

}  // namespace scheme
