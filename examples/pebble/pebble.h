// Pebble: a small language with a bytecode interpreter, on minispot's C header alone.
//
// Every value is one word, a NaN box. A function that is marked "allocates" may move every object that is not
// pinned, so across a call to one a value must be on the value stack or in MINISPOT_ROOTS.
#pragma once

#define MINISPOT_ENCODING MINISPOT_NAN_BOXES
#include <minispot/minispot.h>
#include <string.h>

// ---- Values ----

// A number is the bits of its double. The other values are NaNs that arithmetic never makes: references with
// the sign bit, and constants without.
typedef minispot_ref Value;

#define CONSTANTS ((Value)0x7ffc << 48)
#define NIL (CONSTANTS + 0)
#define FALSE (CONSTANTS + 1)
#define TRUE (CONSTANTS + 2)
#define UNSET (CONSTANTS + 3)         // A global that nothing has defined, or a removed key.
#define FIRST_NATIVE (CONSTANTS + 4)  // The functions that are written in C follow.

static inline bool is_number(Value value) { return (value & CONSTANTS) != CONSTANTS; }
static inline bool is_true(Value value) { return value != NIL && value != FALSE; }
static inline Value boolean(bool truth) { return truth ? TRUE : FALSE; }

static inline Value number(double amount) {
  Value value;
  memcpy(&value, &amount, sizeof value);
  return value;
}

static inline double as_number(Value value) {
  double amount;
  memcpy(&amount, &value, sizeof amount);
  return amount;
}

// ---- Objects ----

enum Tag { STRING, LIST, TABLE, CLOSURE, CELL, FUNCTION, CODE, ENTRIES };

static inline bool is_a(Value value, enum Tag tag) {
  return minispot_is_object(value) && minispot_tag(value) == tag;
}
#define AS(type, value) ((type*)minispot_address(value))

// A variable that outlives its call: a global, or a local that a closure has captured.
typedef struct {
  minispot_header header;
  Value value;
} Cell;

typedef struct {
  minispot_header header;
  Value entries;               // A key and a value for each place.
  size_t places, count, used;  // A place is used from its first key until the table is rebuilt.
} Table;

// A Function and its Code are pinned, so that the interpreter may point into them.
typedef struct {
  minispot_header header;
  Value name, code, constants[];
} Function;

typedef struct {
  minispot_header header;
  uint32_t parameters, captures, length;
  uint32_t words[];  // The instructions, and then the line of each.
} Code;

typedef struct {
  minispot_header header;
  Value function, cells[];
} Closure;

// ---- Bytecode ----

// An instruction has one of these in its low byte, and an operand above that.
enum Op {
  OP_CONSTANT,
  OP_DROP,
  OP_DECLARE,  // It does nothing. These three become the next three once a closure captures the variable.
  OP_GET_LOCAL,
  OP_SET_LOCAL,
  OP_MAKE_CELL,
  OP_GET_CELL,
  OP_SET_CELL,
  OP_GET_CAPTURED,
  OP_SET_CAPTURED,
  OP_GET_GLOBAL,  // The operand's constant is the variable's cell, and the next one its name.
  OP_SET_GLOBAL,
  OP_DEFINE_GLOBAL,
  OP_GET_INDEX,
  OP_SET_INDEX,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  OP_LESS,
  OP_AT_MOST,
  OP_GREATER,
  OP_AT_LEAST,
  OP_EQUAL,  // With the operand 1 it tests for a difference.
  OP_NEGATE,
  OP_NOT,
  OP_JUMP,
  OP_JUMP_UNLESS,
  OP_AND,
  OP_OR,
  OP_NEXT,  // With a list and an index on the stack, pushes the next element, or else jumps.
  OP_LIST,
  OP_APPEND,
  OP_TABLE,
  OP_INSERT,
  OP_CLOSURE,  // A word follows for each cell: twice its slot,
               // or twice its index among the captured plus one.
  OP_CALL,
  OP_RETURN,
};

// ---- vm.c ----

extern minispot_interner* strings;
extern minispot_jmp_buf on_error;
extern Value globals;  // A table of cells by name.

void start_vm(void);
void stop_vm(void);
void run(Value function);

// Both report the error and jump to on_error. The second does so only if an allocation has failed.
__attribute__((noreturn, format(printf, 1, 2))) void fail(const char* format, ...);
Value checked(Value object);

// These allocate.
Value intern(const char* chars, size_t length);
Value new_cell(Value value);
void append(Value list, Value value);
Value global_cell(Value name);

// ---- table.c ----

Value table_get(Value table, Value key);  // NIL if it is not there.
void table_remove(Value table, Value key);

// These allocate.
Value new_table(void);
void table_set(Value table, Value key, Value value);
Value table_keys(Value table);

// ---- compiler.c and library.c. These allocate. ----

Value compile(const char* file_name, const char* source);
void define_natives(void);
Value call_native(Value native, Value* arguments, size_t count);
