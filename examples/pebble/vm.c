// The interpreter. An operand stays on the value stack until its instruction has allocated, so the stack is
// the only root that an instruction needs.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "pebble.h"

enum { STACK_SLOTS = 1 << 20, MOST_CALLS = 100000, SHOWN_CALLS = 8 };

// A call in progress. Its closure is in base[0], which keeps the function alive.
typedef struct {
  const Function* function;
  const uint32_t* next;
  Value* base;
} Call;

minispot_interner* strings;
minispot_jmp_buf on_error;
Value globals;

static Value stack[STACK_SLOTS], *top = stack;
static Call calls[MOST_CALLS + 1], *call = calls;  // The first stands for no call.
static minispot_roots *stack_roots, *global_roots;

void start_vm(void) {
  strings = minispot_interner_new(STRING);
  stack_roots = minispot_add_stack(stack, &top);
  global_roots = minispot_add_roots(&globals, 1);
  if (!strings || !stack_roots || !global_roots) fail("%s", minispot_last_error());
  globals = new_table();
}

void stop_vm(void) {
  minispot_remove_roots(stack_roots);
  minispot_remove_roots(global_roots);
  minispot_interner_free(strings);
}

void fail(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fflush(stdout);
  fputs("error: ", stderr);
  vfprintf(stderr, format, arguments);
  fputs("\n", stderr);
  va_end(arguments);
  for (int shown = 0; call > calls && shown < SHOWN_CALLS; call--, shown++) {
    const Code* const code = AS(Code, call->function->code);
    fprintf(stderr, "  in %s, line %u\n", minispot_chars(call->function->name),
            call->next[(ptrdiff_t)code->length - 1]);
  }
  call = calls;
  top = stack;
  minispot_longjmp(on_error, 1);
}

Value checked(Value object) {
  if (object == 0) fail("out of memory (see -Xmx)");
  return object;
}

Value intern(const char* chars, size_t length) { return checked(minispot_intern(strings, chars, length)); }
Value new_cell(Value value) { return checked(minispot_allocate(minispot_record(CELL, 1, 0), &value, 1)); }

void append(Value list, Value value) {
  if (!minispot_list_push(list, value)) checked(0);
}

Value global_cell(Value name) {
  Value cell = table_get(globals, name);
  if (cell != NIL) return cell;
  MINISPOT_ROOTS(name, cell);
  cell = new_cell(UNSET);
  table_set(globals, name, cell);
  return cell;
}

// ---- The longer instructions ----

static void push(Value value) { *top++ = value; }

static size_t index_into(Value list, Value index) {
  if (!is_a(list, LIST)) fail("only a list or a table has elements");
  const double place = as_number(index);
  if (!(place >= 0 && place < (double)minispot_list_count(list)) || place != floor(place))
    fail("an index must be a whole number below the list's length, %zu", minispot_list_count(list));
  return (size_t)place;
}

static Value get_index(Value holder, Value key) {
  return is_a(holder, TABLE) ? table_get(holder, key) : minispot_list_get(holder, index_into(holder, key));
}

static void set_index(Value holder, Value key, Value value) {
  is_a(holder, TABLE) ? table_set(holder, key, value)
                      : minispot_list_set(holder, index_into(holder, key), value);
}

static Cell* defined_global(const Value* cell_and_name) {
  Cell* const cell = AS(Cell, cell_and_name[0]);
  if (cell->value == UNSET) fail("%s is not defined", minispot_chars(cell_and_name[1]));
  return cell;
}

static Value captured_cell(size_t index) { return AS(Closure, call->base[0])->cells[index]; }

static Value new_closure(Value function) {
  const uint32_t captures = AS(Code, AS(Function, function)->code)->captures;
  const Value closure = checked(minispot_allocate(minispot_array(CLOSURE, 1 + captures), &function, 1));
  for (uint32_t i = 0; i < captures; i++) {
    const uint32_t from = *call->next++;
    minispot_store(closure, 1 + i, from % 2 == 0 ? call->base[from / 2] : captured_cell(from / 2));
  }
  return closure;
}

// No instruction pushes more than one value, so a function's length bounds the stack that it needs.
static void begin_call(size_t count) {
  Value* const base = top - count - 1;
  if (!is_a(*base, CLOSURE)) {
    *base = call_native(*base, base + 1, count);
    top = base + 1;
    return;
  }
  const Function* const function = AS(Function, AS(Closure, *base)->function);
  const Code* const code = AS(Code, function->code);
  if (count != code->parameters)
    fail("%s takes %u arguments, not %zu", minispot_chars(function->name), code->parameters, count);
  if (call == calls + MOST_CALLS || code->length > stack + STACK_SLOTS - top) fail("stack overflow");
  *++call = (Call){function, code->words, base};
}

// Pops the right operand, and leaves the left one for the result to replace.
static double pop_operand(void) {
  if (!is_number(top[-2]) || !is_number(top[-1])) fail("arithmetic needs numbers");
  return as_number(*--top);
}

static void add(void) {
  if (is_a(top[-2], STRING) && is_a(top[-1], STRING)) {
    top[-2] = checked(minispot_intern_concat(strings, top[-2], top[-1]));
    top--;
  } else {
    const double right = pop_operand();
    top[-1] = number(as_number(top[-1]) + right);
  }
}

static bool are_equal(Value left, Value right) {
  return is_number(left) && is_number(right) ? as_number(left) == as_number(right) : left == right;
}

// Pushes the next element of a `for` loop's list, if there is one.
static bool push_next(void) {
  if (!is_a(top[-2], LIST)) fail("for needs a list");
  const size_t index = (size_t)as_number(top[-1]);
  if (index >= minispot_list_count(top[-2])) return false;
  top[-1] = number((double)index + 1);
  push(minispot_list_get(top[-2], index));
  return true;
}

static void jump(uint32_t target) { call->next = AS(Code, call->function->code)->words + target; }

// ---- The loop ----

// Every loop and every recursion passes a poll. That lets jcmd stop a program that never allocates, and is
// where collections happen under -XX:+CollectOnlyAtPolls.
void run(Value function) {
  push(new_closure(function));
  begin_call(0);
  while (call > calls) {
    const uint32_t instruction = *call->next++, operand = instruction >> 8;
    double right;
    switch ((enum Op)(instruction & 0xff)) {
      case OP_CONSTANT: push(call->function->constants[operand]); break;
      case OP_DROP: top -= operand; break;
      case OP_DECLARE: break;
      case OP_GET_LOCAL: push(call->base[operand]); break;
      case OP_SET_LOCAL: call->base[operand] = *--top; break;
      case OP_MAKE_CELL: call->base[operand] = new_cell(call->base[operand]); break;
      case OP_GET_CELL: push(AS(Cell, call->base[operand])->value); break;
      case OP_SET_CELL: MINISPOT_STORE(AS(Cell, call->base[operand]), value, *--top); break;
      case OP_GET_CAPTURED: push(AS(Cell, captured_cell(operand))->value); break;
      case OP_SET_CAPTURED: MINISPOT_STORE(AS(Cell, captured_cell(operand)), value, *--top); break;
      case OP_GET_GLOBAL: push(defined_global(&call->function->constants[operand])->value); break;
      case OP_SET_GLOBAL:
        MINISPOT_STORE(defined_global(&call->function->constants[operand]), value, *--top);
        break;
      case OP_DEFINE_GLOBAL:
        MINISPOT_STORE(AS(Cell, call->function->constants[operand]), value, *--top);
        break;
      case OP_GET_INDEX: top--, top[-1] = get_index(top[-1], top[0]); break;
      case OP_SET_INDEX: set_index(top[-3], top[-2], top[-1]), top -= 3; break;
      case OP_ADD: add(); break;
      case OP_SUBTRACT: right = pop_operand(), top[-1] = number(as_number(top[-1]) - right); break;
      case OP_MULTIPLY: right = pop_operand(), top[-1] = number(as_number(top[-1]) * right); break;
      case OP_DIVIDE: right = pop_operand(), top[-1] = number(as_number(top[-1]) / right); break;
      case OP_REMAINDER: right = pop_operand(), top[-1] = number(fmod(as_number(top[-1]), right)); break;
      case OP_LESS: right = pop_operand(), top[-1] = boolean(as_number(top[-1]) < right); break;
      case OP_AT_MOST: right = pop_operand(), top[-1] = boolean(as_number(top[-1]) <= right); break;
      case OP_GREATER: right = pop_operand(), top[-1] = boolean(as_number(top[-1]) > right); break;
      case OP_AT_LEAST: right = pop_operand(), top[-1] = boolean(as_number(top[-1]) >= right); break;
      case OP_EQUAL: top--, top[-1] = boolean(are_equal(top[-1], top[0]) != (operand == 1)); break;
      case OP_NEGATE: push(top[-1]), right = pop_operand(), top[-1] = number(-right); break;
      case OP_NOT: top[-1] = boolean(!is_true(top[-1])); break;
      case OP_JUMP: jump(operand), minispot_poll(); break;
      case OP_JUMP_UNLESS: is_true(*--top) ? (void)0 : jump(operand); break;
      case OP_AND: is_true(top[-1]) ? (void)top-- : jump(operand); break;
      case OP_OR: is_true(top[-1]) ? jump(operand) : (void)top--; break;
      case OP_NEXT: push_next() ? (void)0 : jump(operand); break;
      case OP_LIST: push(checked(minispot_list(LIST))); break;
      case OP_APPEND: append(top[-2], top[-1]), top--; break;
      case OP_TABLE: push(new_table()); break;
      case OP_INSERT: table_set(top[-3], top[-2], top[-1]), top -= 2; break;
      case OP_CLOSURE: push(new_closure(call->function->constants[operand])); break;
      case OP_CALL: minispot_poll(), begin_call(operand); break;
      case OP_RETURN: call->base[0] = top[-1], top = call->base + 1, call--; break;
    }
  }
  top--;
}
