// From source to bytecode, in one pass. What it builds lives in the heap, so an error needs no cleaning up.
//
//   statement   let NAME = e | fn NAME(NAME, ...) block end | return [e] | TARGET = e | e
//               | if e then block {elif e then block} [else block] end
//               | while e do block end | for NAME in e do block end
//   e           numbers, "strings", nil, true, false, NAME, [e, ...], {NAME: e, [e]: e, ...}, fn(NAME, ...)
//   block end,
//               e(e, ...), e[e], e.NAME, and the operators: or, and, not, comparisons, + -, * / %,
//               and - alone
//
// A comment runs from # to the end of its line. A `let` or `fn` outside any block defines a global.
#include <ctype.h>
#include <stdlib.h>

#include "pebble.h"

enum { MOST_VARIABLES = 200, DEEPEST_NESTING = 200, LARGEST_OPERAND = (1 << 24) - 1 };

// ---- Words ----

typedef struct {
  enum { END_OF_FILE, NAME, NUMBER, TEXT, SYMBOL } kind;  // Keywords are symbols.
  const char* start;
  size_t length;
  uint32_t line;
} Word;

static const char* file_name;
static Word word, previous;  // The one that comes next, and the one before it.
static int nesting;

__attribute__((noreturn)) static void refuse(const char* problem, const char* detail) {
  if (word.kind == END_OF_FILE)
    fail("%s:%u: %s%s at the end of the file", file_name, word.line, problem, detail);
  fail("%s:%u: %s%s at '%.*s'", file_name, word.line, problem, detail,
       word.length < 40 ? (int)word.length : 40, word.start);
}

static bool spells(Word some, const char* chars, size_t length) {
  return some.length == length && memcmp(some.start, chars, length) == 0;
}

static bool is_letter(char c) { return isalnum((unsigned char)c) || c == '_' || (c & 0x80) != 0; }

static bool is_keyword(Word name) {
  static const char* const keywords[] = {"and", "do",     "elif", "else", "end",  "false",
                                         "fn",  "for",    "if",   "in",   "let",  "nil",
                                         "not", "return", "or",   "then", "true", "while"};
  for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++) {
    if (spells(name, keywords[i], strlen(keywords[i]))) return true;
  }
  return false;
}

static void advance(void) {
  previous = word;
  const char* at = word.start + word.length;
  for (; isspace((unsigned char)*at) || *at == '#'; at += *at == '#' ? strcspn(at, "\n") : 1)
    word.line += *at == '\n';
  word = (Word){*at == '\0' ? END_OF_FILE : SYMBOL, at, *at != '\0', word.line};
  if (isdigit((unsigned char)*at)) {
    char* end;
    strtod(at, &end);
    word.kind = NUMBER, word.length = (size_t)(end - at);
  } else if (is_letter(*at)) {
    while (is_letter(at[word.length])) word.length++;
    word.kind = is_keyword(word) ? SYMBOL : NAME;
  } else if (*at == '"') {
    word.length += strcspn(at + 1, "\"\n");
    if (at[word.length] != '"') refuse("a string must end on its line", "");
    word.kind = TEXT, word.length++;
  } else if (*at != '\0' && strchr("=!<>", *at) != NULL && at[1] == '=') {
    word.length = 2;
  }
}

static bool sees(const char* symbol) { return word.kind == SYMBOL && spells(word, symbol, strlen(symbol)); }
static bool takes(const char* symbol) { return sees(symbol) && (advance(), true); }

static void require(const char* symbol) {
  if (!takes(symbol)) refuse("expected ", symbol);
}

static Word require_name(void) {
  if (word.kind != NAME) refuse("expected a name", "");
  return advance(), previous;
}

// ---- The function that is being compiled ----

typedef struct Unit {
  struct Unit* outer;
  Value code, lines, constants, captures;  // Lists.
  Value constant_places;                   // A table.
  struct {
    Word name;
    size_t declared_at;
    bool is_captured;
  } variables[MOST_VARIABLES];  // By their slots. The first slot holds the closure.
  uint32_t slots, blocks;
} Unit;

static Unit* unit;

static uint32_t number_at(Value list, size_t index) {
  return (uint32_t)as_number(minispot_list_get(list, index));
}
static size_t here(void) { return minispot_list_count(unit->code); }

static void emit_word(uint32_t bits) {
  if (here() == LARGEST_OPERAND) refuse("the function is too long", "");
  append(unit->code, number(bits));
  append(unit->lines, number(previous.line));
}

static size_t emit(enum Op op, size_t operand) { return emit_word(op | (uint32_t)operand << 8), here() - 1; }

static void land(size_t jump) {
  minispot_list_set(unit->code, jump, number(number_at(unit->code, jump) | (uint32_t)here() << 8));
}

// No table has nil as a key, so a value that is never a constant stands in for it.
static size_t place_of_constant(Value value) {
  const Value key = value == NIL ? FIRST_NATIVE : value, known = table_get(unit->constant_places, key);
  if (known != NIL) return (size_t)as_number(known);
  const size_t place = minispot_list_count(unit->constants);
  MINISPOT_ROOTS(value);
  table_set(unit->constant_places, key, number((double)place));
  append(unit->constants, value);
  return place;
}

static void emit_constant(Value value) { emit(OP_CONSTANT, place_of_constant(value)); }

// ---- Variables ----

// The value on top of the stack becomes the variable.
static void declare(Word name) {
  if (unit->slots == MOST_VARIABLES) refuse("a function has too many variables", "");
  unit->variables[unit->slots].name = name;
  unit->variables[unit->slots].is_captured = false;
  unit->variables[unit->slots].declared_at = emit(OP_DECLARE, unit->slots);
  unit->slots++;
}

static int slot_of(const Unit* owner, Word name) {
  int slot = (int)owner->slots - 1;
  while (slot > 0 && !spells(owner->variables[slot].name, name.start, name.length)) slot--;
  return slot;
}

// The code so far took the variable for a plain slot. This rewrites it to keep a cell there.
static void move_into_cell(Unit* owner, uint32_t slot) {
  if (owner->variables[slot].is_captured) return;
  owner->variables[slot].is_captured = true;
  for (size_t at = owner->variables[slot].declared_at; at < minispot_list_count(owner->code); at++) {
    const uint32_t instruction = number_at(owner->code, at), op = instruction & 0xff,
                   operand = instruction >> 8;
    if (op >= OP_DECLARE && op <= OP_SET_LOCAL && operand == slot)
      minispot_list_set(owner->code, at, number(instruction + OP_MAKE_CELL - OP_DECLARE));
    if (op == OP_CLOSURE)
      at += AS(Code, AS(Function, minispot_list_get(owner->constants, operand))->code)->captures;
  }
}

// The index of a variable of an outer function among those that `inner` captures, or -1 for a global.
static int capture(Unit* inner, Word name) {
  if (inner->outer == NULL) return -1;
  const int slot = slot_of(inner->outer, name), outer_index = slot > 0 ? 0 : capture(inner->outer, name);
  if (outer_index < 0) return -1;
  if (slot > 0) move_into_cell(inner->outer, (uint32_t)slot);
  const uint32_t from = (uint32_t)(slot > 0 ? 2 * slot : 2 * outer_index + 1);
  size_t index = 0;
  while (index < minispot_list_count(inner->captures) && number_at(inner->captures, index) != from) index++;
  if (index == minispot_list_count(inner->captures)) append(inner->captures, number(from));
  return (int)index;
}

static size_t place_of_global(Word name) {
  Value string = intern(name.start, name.length);
  MINISPOT_ROOTS(string);
  const size_t place = place_of_constant(global_cell(string));
  if (place + 1 == minispot_list_count(unit->constants)) append(unit->constants, string);
  return place;
}

// Each instruction that sets a variable comes just after the one that gets it.
static void emit_variable(Word name, bool sets) {
  const int slot = slot_of(unit, name), index = slot > 0 ? 0 : capture(unit, name);
  if (slot > 0) {
    emit((unit->variables[slot].is_captured ? OP_GET_CELL : OP_GET_LOCAL) + sets, (size_t)slot);
  } else {
    emit((index >= 0 ? OP_GET_CAPTURED : OP_GET_GLOBAL) + sets,
         index >= 0 ? (size_t)index : place_of_global(name));
  }
}

// ---- Expressions ----

static void expression(int weakest);
static void function(Word name);

static void go_deeper(void) {
  if (++nesting > DEEPEST_NESTING) refuse("the program is nested too deeply", "");
}

// Returns how many there were. A comma may follow the last.
static size_t comma_list(void (*item)(void), const char* closer) {
  size_t count = 0;
  for (; !takes(closer); count++) {
    item();
    if (!sees(closer)) require(",");
  }
  return count;
}

static void emit_name_as_string(void) {
  const Word name = require_name();
  emit_constant(intern(name.start, name.length));
}

static void argument(void) { expression(0); }
static void element(void) { expression(0), emit(OP_APPEND, 0); }

static void entry(void) {
  takes("[") ? (expression(0), require("]")) : emit_name_as_string();
  require(":"), expression(0), emit(OP_INSERT, 0);
}

static void literal(void) {
  if (word.kind == NUMBER) {
    advance(), emit_constant(number(strtod(previous.start, NULL)));
  } else if (word.kind == TEXT) {
    advance(), emit_constant(intern(previous.start + 1, previous.length - 2));
  } else if (takes("nil") || takes("true") || takes("false")) {
    emit_constant(*previous.start == 'n' ? NIL : boolean(*previous.start == 't'));
  } else if (takes("(")) {
    expression(0), require(")");
  } else if (takes("[")) {
    emit(OP_LIST, 0), comma_list(element, "]");
  } else if (takes("{")) {
    emit(OP_TABLE, 0), comma_list(entry, "}");
  } else if (takes("fn")) {
    function(previous);
  } else {
    refuse("expected a value", "");
  }
}

// A value with its calls and indexes. Returns true if it turned out to be an assignment, which leaves no
// value. A bracket on a new line begins a new statement.
static bool operand(bool may_assign) {
  if (word.kind != NAME) {
    literal();
  } else {
    const Word name = require_name();
    if (may_assign && takes("=")) return expression(0), emit_variable(name, true), true;
    emit_variable(name, false);
  }
  while (sees(".") || (word.line == previous.line && (sees("(") || sees("[")))) {
    if (takes("(")) {
      emit(OP_CALL, comma_list(argument, ")"));
      continue;
    }
    takes(".") ? emit_name_as_string() : (advance(), expression(0), require("]"));
    if (may_assign && takes("=")) return expression(0), emit(OP_SET_INDEX, 0), true;
    emit(OP_GET_INDEX, 0);
  }
  return false;
}

enum { STRENGTH_OF_NOT = 3, STRENGTH_OF_MINUS = 7 };
static const struct Operator {
  const char* symbol;
  int strength;
  enum Op op;
} operators[] = {{"or", 1, OP_OR},       {"and", 2, OP_AND},    {"==", 4, OP_EQUAL},   {"!=", 4, OP_EQUAL},
                 {"<", 4, OP_LESS},      {"<=", 4, OP_AT_MOST}, {">", 4, OP_GREATER},  {">=", 4, OP_AT_LEAST},
                 {"+", 5, OP_ADD},       {"-", 5, OP_SUBTRACT}, {"*", 6, OP_MULTIPLY}, {"/", 6, OP_DIVIDE},
                 {"%", 6, OP_REMAINDER}, {NULL, 0, OP_DROP}};

// Takes only the operators that bind more strongly than `weakest`.
static void expression(int weakest) {
  go_deeper();
  if (takes("not")) {
    expression(STRENGTH_OF_NOT), emit(OP_NOT, 0);
  } else if (takes("-")) {
    expression(STRENGTH_OF_MINUS), emit(OP_NEGATE, 0);
  } else {
    operand(false);
  }
  for (;;) {
    const struct Operator* next = operators;
    while (next->symbol != NULL && !sees(next->symbol)) next++;
    if (next->strength <= weakest) break;
    advance();
    if (next->op == OP_AND || next->op == OP_OR) {
      const size_t skip = emit(next->op, 0);
      expression(next->strength), land(skip);
    } else {
      expression(next->strength), emit(next->op, *next->symbol == '!');
    }
  }
  nesting--;
}

// ---- Statements ----

static void statement(void);

static bool is_at_end_of_block(void) {
  return word.kind == END_OF_FILE || sees("end") || sees("else") || sees("elif");
}

static void drop_variables(uint32_t kept) {
  if (unit->slots > kept) emit(OP_DROP, unit->slots - kept);
  unit->slots = kept;
}

static void block(void) {
  const uint32_t slots = unit->slots;
  go_deeper(), unit->blocks++;
  while (!is_at_end_of_block()) statement();
  nesting--, unit->blocks--;
  drop_variables(slots);
}

static void conditional(void) {
  go_deeper();
  expression(0), require("then");
  const size_t skip = emit(OP_JUMP_UNLESS, 0);
  block();
  if (takes("end")) {
    land(skip);
  } else {
    const size_t done = emit(OP_JUMP, 0);
    land(skip);
    takes("elif") ? conditional() : sees("else") ? (advance(), block(), require("end")) : require("end");
    land(done);
  }
  nesting--;
}

static void while_loop(void) {
  const size_t start = here();
  expression(0), require("do");
  const size_t done = emit(OP_JUMP_UNLESS, 0);
  block(), require("end");
  emit(OP_JUMP, start), land(done);
}

// The list and the index are two variables with no name.
static void for_loop(void) {
  const uint32_t slots = unit->slots;
  const Word name = require_name(), nameless = {NAME, "", 0, 0};
  require("in"), expression(0), declare(nameless);
  require("do"), emit_constant(number(0)), declare(nameless);
  const size_t next = emit(OP_NEXT, 0);
  declare(name), block(), require("end");
  drop_variables(slots + 2), emit(OP_JUMP, next), land(next);
  drop_variables(slots);
}

// A local function is declared before its body, so that it can call itself.
static void definition(bool is_function) {
  const Word name = require_name();
  if (unit->outer == NULL && unit->blocks == 0) {
    is_function ? function(name) : (require("="), expression(0));
    emit(OP_DEFINE_GLOBAL, place_of_global(name));
  } else if (is_function) {
    emit_constant(NIL), declare(name), function(name), emit_variable(name, true);
  } else {
    require("="), expression(0), declare(name);
  }
}

static void statement(void) {
  if (takes("let") || takes("fn")) {
    definition(*previous.start == 'f');
  } else if (takes("if")) {
    conditional();
  } else if (takes("while")) {
    while_loop();
  } else if (takes("for")) {
    for_loop();
  } else if (takes("return")) {
    is_at_end_of_block() ? emit_constant(NIL) : expression(0);
    emit(OP_RETURN, 0);
  } else if (!operand(true)) {
    emit(OP_DROP, 1);
  }
}

// ---- Functions ----

// Copies the unit into the two pinned objects that the interpreter runs.
static Value finish(Word name, uint32_t parameters) {
  emit_constant(NIL), emit(OP_RETURN, 0);
  const size_t length = here(), constants = minispot_list_count(unit->constants);
  Function* function =
      AS(Function, checked(minispot_allocate_pinned(minispot_array(FUNCTION, 2 + constants))));
  MINISPOT_ROOTS(function);
  MINISPOT_STORE(function, name, intern(name.start, name.length));
  MINISPOT_STORE(function, code,
                 checked(minispot_allocate_pinned(minispot_byte_array(CODE, sizeof(Code) + 8 * length))));
  for (size_t i = 0; i < constants; i++)
    MINISPOT_STORE(function, constants[i], minispot_list_get(unit->constants, i));

  Code* const code = AS(Code, function->code);
  code->parameters = parameters;
  code->captures = (uint32_t)minispot_list_count(unit->captures);
  code->length = (uint32_t)length;
  for (size_t i = 0; i < length; i++) {
    code->words[i] = number_at(unit->code, i);
    code->words[length + i] = number_at(unit->lines, i);
  }
  return minispot_ref_to(function);
}

static void parameter(void) { declare(require_name()); }

// Compiles a function inside `outer` and emits its closure there, or else compiles and returns a whole file.
static Value compile_unit(Unit* outer, Word name) {
  Unit own = {.outer = outer, .slots = 1};
  MINISPOT_ROOTS(own.code, own.lines, own.constants, own.captures, own.constant_places);
  own.code = checked(minispot_list(LIST));
  own.lines = checked(minispot_list(LIST));
  own.constants = checked(minispot_list(LIST));
  own.captures = checked(minispot_list(LIST));
  own.constant_places = new_table();
  unit = &own;

  const size_t parameters = outer != NULL ? (require("("), comma_list(parameter, ")")) : 0;
  while (!is_at_end_of_block()) statement();
  if (outer != NULL) require("end");
  if (outer == NULL && word.kind != END_OF_FILE) refuse("expected a statement", "");
  const Value result = finish(name, (uint32_t)parameters);

  unit = outer;
  if (outer == NULL) return result;
  emit(OP_CLOSURE, place_of_constant(result));
  for (size_t i = 0; i < minispot_list_count(own.captures); i++) emit_word(number_at(own.captures, i));
  return NIL;
}

static void function(Word name) { go_deeper(), compile_unit(unit, name), nesting--; }

Value compile(const char* name, const char* source) {
  file_name = name;
  nesting = 0;
  word = (Word){SYMBOL, source, strncmp(source, "\xef\xbb\xbf", 3) == 0 ? 3 : 0,
                1};  // Some editors write this mark.
  advance();
  return compile_unit(NULL, (Word){NAME, name, strlen(name), 1});
}
