// What a class file says, in a form that is easy to use. Chapter 4 of the JVM specification has the format.
#pragma once

#include <cstdint>
#include <span>

#include "symbols.hpp"

namespace jvm {

class Klass;
struct Code;
struct Instruction;

// An entry of the constant pool, with its references to other entries already followed.
struct Constant {
  enum Tag : std::uint8_t {
    unused,
    utf8,
    integer = 3,
    float32,
    int64,
    float64,
    klass,
    string,
    field,
    method,
    interface_method,
    name_and_type,
    method_handle = 15,
    method_type,
    dynamic,
    invoke_dynamic,
    module,
    package
  };
  Tag tag = unused;
  Symbol text{};  // A string, the name of a class, or the class that holds a member.
  Symbol name{}, descriptor{};
  std::uint64_t value = 0;  // A number's bits, a handle's kind, or the index of a bootstrap method.
};

struct Access {
  enum Flag : std::uint16_t {
    is_public = 1,
    is_private = 2,
    is_protected = 4,
    is_static = 8,
    is_final = 0x10,
    is_synchronized = 0x20,
    is_volatile = 0x40,
    is_native = 0x100,
    is_interface = 0x200,
    is_abstract = 0x400
  };
  bool has(unsigned any_of) const { return (flags & any_of) != 0; }
  unsigned flags = 0;
};

struct Member : Access {
  Symbol name, descriptor;
  Klass* holder = nullptr;
};

struct Field : Member {
  unsigned initial_value = 0;      // An index into the constant pool, or zero.
  std::size_t offset = 0;          // In an instance: a reference's slot, or the byte offset of a number.
  std::uint64_t static_value = 0;  // A static field lives right here.
};

// A "bci" is a bytecode index: an offset into a method's bytecodes.
struct Method : Member {
  struct Handler {
    int from, to, target;
    Symbol caught;  // Empty for `finally`.
  };
  struct Line {
    int bci, number;
  };
  struct Variable {
    int from, to, slot;
    Symbol name;
  };

  int line_at(int bci) const;  // -1 if unknown, and -2 in a native method.

  int max_stack = 0, max_locals = 0;
  std::string_view bytecodes;
  std::vector<Handler> handlers;
  std::vector<Line> lines;
  std::vector<Variable> variables;

  std::size_t table_index = 0;  // In the vtable, or in the itable of an interface's method.

  // The rewriter sets these before the first call, and `entry` last.
  Code* code = nullptr;
  std::size_t frame_size = 0;
  Instruction* entry = nullptr;
};

struct ClassFile : Access {
  // These throw ClassFormatError for an entry that is missing or of another kind.
  const Constant& constant(std::size_t index) const;
  const Constant& constant(std::size_t index, Constant::Tag tag) const;

  Symbol this_name, super_name, source_file;
  Symbol inner_name;  // The simple name of a nested class, which is empty for an anonymous one.
  bool is_nested = false;
  bool is_hidden = false;  // The VM made it, and stack traces leave it out.
  std::vector<Symbol> interface_names;
  std::vector<Constant> constants{1};
  std::vector<Field> fields;
  std::vector<Method> methods;
  std::vector<std::vector<unsigned>> bootstrap_methods;  // A handle and its arguments, as pool indexes.
};

// Throws ClassFormatError. The result points into `bytes`.
ClassFile parse_class_file(std::string_view bytes, Symbol name);

}  // namespace jvm
