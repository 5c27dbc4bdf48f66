// The functions that are written in C.
// Their arguments are on the value stack, so they stay right across an allocation.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "pebble.h"

static Value expect(Value value, enum Tag tag, const char* kind) {
  if (!is_a(value, tag)) fail("the argument must be a %s", kind);
  return value;
}

static double expect_number(Value value) {
  if (!is_number(value)) fail("the argument must be a number");
  return as_number(value);
}

static Value text(const char* chars) { return intern(chars, strlen(chars)); }

static Value native_str(Value* arguments) {
  const Value value = arguments[0];
  if (is_a(value, STRING)) return value;
  if (is_a(value, LIST)) return text("<list>");
  if (is_a(value, TABLE)) return text("<table>");
  if (!is_number(value))
    return text(value == NIL ? "nil" : value == TRUE ? "true" : value == FALSE ? "false" : "<function>");
  if (isnan(as_number(value))) return text("nan");
  char digits[32];
  snprintf(digits, sizeof digits, "%.15g", as_number(value));
  if (strtod(digits, NULL) != as_number(value)) snprintf(digits, sizeof digits, "%.17g", as_number(value));
  return text(digits);
}

static Value native_print(Value* arguments) {
  const Value string = native_str(arguments);
  fwrite(minispot_chars(string), 1, minispot_length(string), stdout);
  putchar('\n');
  return NIL;
}

static Value native_len(Value* arguments) {
  if (is_a(arguments[0], STRING)) return number((double)minispot_length(arguments[0]));
  if (is_a(arguments[0], TABLE)) return number((double)AS(Table, arguments[0])->count);
  return number((double)minispot_list_count(expect(arguments[0], LIST, "string, a list or a table")));
}

static Value native_slice(Value* arguments) {
  const Value string = expect(arguments[0], STRING, "string");
  const double from = expect_number(arguments[1]), to = expect_number(arguments[2]);
  if (!(from >= 0 && from <= to && to <= (double)minispot_length(string)))
    fail("the slice is not within the string");
  return intern(minispot_chars(string) + (size_t)from, (size_t)to - (size_t)from);
}

static Value native_pop(Value* arguments) {
  if (minispot_list_count(expect(arguments[0], LIST, "list")) == 0) fail("the list is empty");
  return minispot_list_pop(arguments[0]);
}

static Value native_push(Value* arguments) {
  return append(expect(arguments[0], LIST, "list"), arguments[1]), NIL;
}
static Value native_keys(Value* arguments) { return table_keys(expect(arguments[0], TABLE, "table")); }
static Value native_remove(Value* arguments) {
  return table_remove(expect(arguments[0], TABLE, "table"), arguments[1]), NIL;
}
static Value native_floor(Value* arguments) { return number(floor(expect_number(arguments[0]))); }
static Value native_clock(Value* arguments) {
  return (void)arguments, number((double)clock() / CLOCKS_PER_SEC);
}

static const struct {
  const char* name;
  size_t parameters;
  Value (*function)(Value* arguments);
} natives[] = {{"str", 1, native_str},     {"print", 1, native_print},   {"len", 1, native_len},
               {"slice", 3, native_slice}, {"push", 2, native_push},     {"pop", 1, native_pop},
               {"keys", 1, native_keys},   {"remove", 2, native_remove}, {"floor", 1, native_floor},
               {"clock", 0, native_clock}};
enum { NATIVES = sizeof natives / sizeof *natives };

void define_natives(void) {
  for (size_t i = 0; i < NATIVES; i++)
    MINISPOT_STORE(AS(Cell, global_cell(text(natives[i].name))), value, FIRST_NATIVE + i);
}

Value call_native(Value native, Value* arguments, size_t count) {
  const size_t i = native - FIRST_NATIVE;
  if (i >= NATIVES) fail("only a function can be called");
  if (count != natives[i].parameters)
    fail("%s takes %zu arguments, not %zu", natives[i].name, natives[i].parameters, count);
  return natives[i].function(arguments);
}
